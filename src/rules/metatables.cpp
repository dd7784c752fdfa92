#include "rules/metatables.hpp"

#include <array>

#include <fmt/core.h>

#include "rules/lua_values.hpp"

namespace vedette {
namespace {

/// In the registry: for each metatable set in the present call, the file and line that first did so.
constexpr const char* kNotedMetatables = "metatables";

std::string cannot_have(std::string_view field) {
  return fmt::format("a metatable cannot have {} here", field);
}

/// Of several faults it is the first in the alphabet that is told, since the order of a table varies.
void keep_least(std::string& least, std::string fault) {
  if (least.empty() || fault < least) least = std::move(fault);
}

/// Empty if there is none.
std::string fault_of_metatable(lua_State* lua, int metatable) {
  std::string fault;
  for (lua_pushnil(lua); lua_next(lua, metatable) != 0; lua_pop(lua, 1)) {
    const std::string_view key = lua_type(lua, -2) == LUA_TSTRING ? any_text_at(lua, -2) : "";
    if (!key.starts_with("__")) continue;
    if (key == "__gc" || key == "__close" || key == "__mode" || key == "__len") {
      keep_least(fault, cannot_have(key));
    } else if (lua_iscfunction(lua, -1) != 0) {
      keep_least(fault, fmt::format("a metatable's {} must be a function of your own", key.substr(0, 40)));
    }
  }
  return fault;
}

/// "file:line: ", or nothing if the caller is not Lua.
void push_callers_line(lua_State* lua) {
  lua_Debug caller{};
  if (lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "Sl", &caller) != 0 && caller.currentline > 0) {
    push(lua, fmt::format("{}:{}: ", file_of(caller), caller.currentline));
  } else {
    push(lua, std::string());
  }
}

// The metamethods of a stand-in, whose upvalue is the list.

int read_item(lua_State* lua) {
  Sandbox::of(lua).poll();
  lua_gettable(lua, lua_upvalueindex(1));
  return 1;
}

int write_item(lua_State* lua) {
  Sandbox::of(lua).poll();
  lua_settable(lua, lua_upvalueindex(1));
  return 0;
}

int count_items(lua_State* lua) {
  lua_len(lua, lua_upvalueindex(1));
  return 1;
}

}  // namespace

void admit_metatable(lua_State* lua, int index) {
  if (const std::string fault = fault_of_metatable(lua, index); !fault.empty()) throw RuleError(fault);
  if (Sandbox::of(lua).user_files().empty()) return;
  const int top = lua_gettop(lua);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, kNotedMetatables);
  lua_pushvalue(lua, index);
  if (lua_rawget(lua, top + 1) == LUA_TNIL) {
    lua_pushvalue(lua, index);
    push_callers_line(lua);
    lua_rawset(lua, top + 1);
  }
  lua_settop(lua, top);
}

void check_noted_metatables(lua_State* lua) {
  std::string least;
  if (lua_getfield(lua, LUA_REGISTRYINDEX, kNotedMetatables) != LUA_TNIL) {
    const int noted = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, noted) != 0; lua_pop(lua, 1)) {
      const std::string fault = fault_of_metatable(lua, noted + 1);
      if (fault.empty()) continue;
      keep_least(least,
                 fmt::format("{}{}, even if it is added after setmetatable", any_text_at(lua, -1), fault));
    }
  }
  lua_pop(lua, 1);
  if (!least.empty()) throw RuleError(least);
}

void forget_noted_metatables(lua_State* lua) {
  lua_pushnil(lua);
  lua_setfield(lua, LUA_REGISTRYINDEX, kNotedMetatables);
}

void guard_list_argument(lua_State* lua) {
  static constexpr std::array<luaL_Reg, 4> kStandIn{
      {{"__index", read_item}, {"__newindex", write_item}, {"__len", count_items}, {}}};
  if (lua_getmetatable(lua, 1) == 0) return;
  lua_pop(lua, 1);
  if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) throw RuleError(cannot_have("__len"));
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, 1);
  luaL_setfuncs(lua, kStandIn.data(), 1);
  lua_setmetatable(lua, -2);
  lua_replace(lua, 1);
}

}  // namespace vedette
