#include "rules/kept_values.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace vedette {
namespace {

/// Keeps the first in the alphabet, since the order of a table varies.
void find_broken_text(lua_State* lua, int index, int depth, std::string_view& least) {
  constexpr int kDeepestDeclared = 5;
  Sandbox::of(lua).poll();
  if (lua_type(lua, index) == LUA_TSTRING) {
    const std::string_view text = any_text_at(lua, index);
    if (!is_utf8(text) && (least.empty() || text < least)) least = text;
  }
  if (!lua_istable(lua, index) || depth == kDeepestDeclared) return;
  luaL_checkstack(lua, 4, nullptr);
  const int key = lua_gettop(lua) + 1;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    find_broken_text(lua, key, depth + 1, least);
    find_broken_text(lua, key + 1, depth + 1, least);
  }
}

}  // namespace

void check_answer_name(std::string_view name, std::string_view what) {
  if (name.empty()) throw RuleError(fmt::format("a {} needs a name that is not empty", what));
}

void check_condition_name(std::string_view name, const Names& known) {
  if (name.empty() || trimmed(name) != name)
    throw RuleError(fmt::format("a condition needs a name with no space at either end, not '{}'", name));
  if (std::ranges::find(known, name) != known.end()) return;
  if (const auto twin = std::ranges::find(known, keyword(name), keyword); twin != known.end()) {
    throw RuleError(fmt::format(
        "a position cannot tell the condition '{}' from '{}'; spell it that way, or give it another name",
        name, *twin));
  }
}

void check_note(std::string_view name, const Value& value) {
  const bool battles = name == "turn" || name == "sides" || name == "agenda" || name == "result";
  if (name == "scenario" || (battles && !value.nil() && value.as<Record>() == nullptr))
    throw RuleError(fmt::format("a battle keeps the note '{}' for itself; give yours another name", name));
}

void check_declared_text(lua_State* lua, int definition) {
  std::string_view least;
  find_broken_text(lua, definition, 0, least);
  check_utf8(least);
}

}  // namespace vedette
