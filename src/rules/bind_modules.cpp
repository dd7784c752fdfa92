// Loading files, naming steps, and the `engine` table that only rules/core sees.

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "io/encoding.hpp"
#include "io/files.hpp"
#include "rules/chunks.hpp"
#include "rules/embedded.hpp"
#include "rules/enclosure.hpp"
#include "rules/interpreter.hpp"
#include "rules/kept_values.hpp"
#include "rules/rehearsal.hpp"

namespace vedette {
namespace {

constexpr const char* kCoreGlobals = "core globals";
constexpr const char* kEnclosed = "enclosed files";
constexpr std::string_view kExtension = ".lua";

/// Scripts hold a step by its name among the interpreter's rules.
using BoxedStep = Boxed<const std::string*>;

std::string module_name(std::string_view path) {
  std::string name(path.substr(0, path.size() - kExtension.size()));
  std::ranges::replace(name, '/', '.');
  return name;
}

Names shipped_names(std::string_view holding = {}) {
  Names names;
  for (const EmbeddedFile& file : embedded_rules()) {
    if (file.text.find(holding) != std::string_view::npos) names.push_back(module_name(file.path));
  }
  return names;
}

/// From the disk, unless the rulebook was made in an Enclosure.
std::string bytes_of_script(lua_State* lua, const std::string& path) {
  constexpr size_t kLargest = size_t{4} << 20U;
  if (lua_getfield(lua, LUA_REGISTRYINDEX, kEnclosed) == LUA_TNIL) {
    lua_pop(lua, 1);
    return read_file(path, kLargest);
  }
  if (lua_getfield(lua, -1, path.c_str()) == LUA_TNIL)
    Place{path}.fail("no such file came with the position");
  std::string text(any_text_at(lua, lua_gettop(lua)));
  lua_pop(lua, 2);
  return text;
}

std::string script_named(lua_State* lua, const std::string& path) {
  const std::string bytes = bytes_of_script(lua, path);
  if (bytes.starts_with(LUA_SIGNATURE))
    throw ScriptFailure(Place{path}.say("this is compiled Lua; only source text is loaded"), false);
  return as_utf8(bytes, path);
}

void keep_enclosed_files(lua_State* lua) {
  if (Enclosure::files() == nullptr) return;
  lua_newtable(lua);
  for (const auto& [name, text] : *Enclosure::files()) {
    lua_pushlstring(lua, text.data(), text.size());
    lua_setfield(lua, -2, name.c_str());
  }
  lua_setfield(lua, LUA_REGISTRYINDEX, kEnclosed);
}

/// Pushes what the file returns. `push_chunk` is called only the first time.
void push_loaded(lua_State* lua, const std::string& file, const std::function<void()>& push_chunk) {
  Interpreter& interpreter = Interpreter::of(lua);
  lua_getfield(lua, LUA_REGISTRYINDEX, kModules);
  if (lua_getfield(lua, -1, file.c_str()) == LUA_TNIL) {
    if (interpreter.transaction != nullptr)
      throw RuleError("require this at the top of the file, not in a rule");
    if (std::ranges::find(interpreter.loading, file) != interpreter.loading.end()) {
      throw RuleError(fmt::format("{} is required while it is still loading", file));
    }
    lua_pop(lua, 1);
    push_chunk();
    interpreter.loading.push_back(file);
    lua_call(lua, 0, 1);
    interpreter.loading.pop_back();
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, file.c_str());
  }
  lua_remove(lua, -2);
}

const std::string& file_loading(lua_State* lua, std::string_view what) {
  const Interpreter& interpreter = Interpreter::of(lua);
  if (interpreter.loading.empty())
    throw RuleError(fmt::format("define {} as the file loads, not in a rule", what));
  return interpreter.loading.back();
}

int require(lua_State* lua) {
  push_module(lua, std::string(text_at(lua, 1)));
  return 1;
}

int define_step(lua_State* lua) {
  const std::string& file = file_loading(lua, "a step");
  Interpreter& interpreter = Interpreter::of(lua);
  if (!lua_isfunction(lua, 2)) wrong_value(lua, 2, "a function");
  // A user's file may move between folders, and its steps must keep their names.
  const std::string home =
      interpreter.user_files().contains(file) ? std::filesystem::path(file).filename().string() : file;
  const auto [rule, added] =
      interpreter.rules.try_emplace(fmt::format("{}:{}", home, text_at(lua, 1)), Rule{file});
  if (!added) throw RuleError(fmt::format("{} already has a step named '{}'", home, text_at(lua, 1)));
  MemoryAccount::charge_for_good(sizeof *rule + rule->first.size() + file.size());
  lua_settop(lua, 2);
  rule->second.function = luaL_ref(lua, LUA_REGISTRYINDEX);
  BoxedStep::push(lua, &rule->first);
  luaL_setmetatable(lua, kStepType);
  return 1;
}

int shipped(lua_State* lua) {
  return push(lua, shipped_names(lua_isnoneornil(lua, 1) ? "" : text_at(lua, 1)));
}

int load_file(lua_State* lua) {
  const std::string path(loose_text_at(lua, 1));
  const Names& allowed = Interpreter::of(lua).named_by_user;
  if (std::ranges::find(allowed, path) == allowed.end())
    throw RuleError(fmt::format("a rule cannot open '{}': only a position or a flag can name a file", path));
  push_loaded(lua, path, [&] { Interpreter::of(lua).load(path, script_named(lua, path), true); });
  return 1;
}

int own(lua_State* lua) {
  constexpr size_t kLongestName = 200;  // Each line of the ledger and each deed has a copy.
  Interpreter& interpreter = Interpreter::of(lua);
  const std::string& file = file_loading(lua, "a mechanic or a rulebook");
  if (interpreter.user_files().contains(file)) check_declared_text(lua, 1);
  if (text_at(lua, 2).size() > kLongestName)
    throw RuleError(fmt::format("'name' may be {} bytes long at most", kLongestName));
  Author& author = interpreter.authors[file];
  lua_settop(lua, 4);
  author = {std::string(text_at(lua, 2)), lua_toboolean(lua, 3) != 0, luaL_ref(lua, LUA_REGISTRYINDEX)};
  return 0;
}

int setting(lua_State* lua) {
  if (!recording_settings(lua)) return 0;
  const std::string key = fmt::format("{}.{}", text_at(lua, 1), text_at(lua, 2));
  write_entry(lua, {.kind = Entry::Kind::kSetting,
                    .mechanic = std::string(text_at(lua, 1)),
                    .text = fmt::format("{} = {}: {}", key, loose_text_at(lua, 3), text_at(lua, 4)),
                    .label = fmt::format("{} = {}", key, loose_text_at(lua, 3)),
                    .house = lua_toboolean(lua, 5) != 0});
  return 0;
}

int caveat(lua_State* lua) {
  if (!recording(lua)) return 0;
  std::string text = formatted(lua, 1);
  const Ledger& ledger = *transaction(lua).ledger();
  if (std::ranges::find(ledger, text, &Entry::text) == ledger.end()) {
    write_entry(lua, {.kind = Entry::Kind::kNote, .text = std::move(text), .house = true});
  }
  return 0;
}

int noting_settings(lua_State* lua) { return push(lua, recording_settings(lua)); }

int show(lua_State* lua) { return push(lua, Interpreter::of(lua).scale.show(measure_at(lua, 1))); }

int credit(lua_State* lua) {
  Interpreter::of(lua).credited = lua_isnoneornil(lua, 1) ? "" : text_at(lua, 1);
  // The core calls this once for each modifier that it applies.
  if (!lua_isnoneornil(lua, 1)) note_deed(lua, {Deed::Kind::kModifier});
  return 0;
}

int say_unknown(lua_State* lua) {
  return push(lua, unknown(text_at(lua, 1), loose_text_at(lua, 2), texts_at(lua, 3)));
}

int as_keyword(lua_State* lua) { return push(lua, keyword(loose_text_at(lua, 1))); }

int fail(lua_State* lua) {
  throw Complaint(std::string(loose_text_at(lua, 1)), static_cast<size_t>(luaL_optinteger(lua, 2, 0)));
}

}  // namespace

void share_globals_with_core(lua_State* lua) {
  lua_pushglobaltable(lua);
  lua_getfield(lua, LUA_REGISTRYINDEX, kCoreGlobals);
  copy_fields(lua, lua_absindex(lua, -2), lua_absindex(lua, -1));
  lua_pop(lua, 2);
}

void push_module(lua_State* lua, const std::string& name) {
  std::string path = name;
  std::ranges::replace(path, '.', '/');
  path += kExtension;
  push_loaded(lua, "rules/" + path, [&] {
    const auto files = embedded_rules();
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    if (file == files.end()) throw RuleError(unknown("module", name, shipped_names()));
    push_shipped_chunk(lua, *file);
    if (!path.starts_with("core/")) return;
    lua_getfield(lua, LUA_REGISTRYINDEX, kCoreGlobals);
    lua_setupvalue(lua, -2, 1);
  });
}

const std::string& step_name_at(lua_State* lua, int index) {
  const auto* name = BoxedStep::at(lua, index);
  if (name == nullptr) wrong_value(lua, index, "a step, as step() gives");
  return **name;
}

void bind_modules(lua_State* lua) {
  keep_enclosed_files(lua);
  luaL_newmetatable(lua, kStepType);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, kModules);
  lua_pushcfunction(lua, guarded<require>);
  define_global(lua, "require");
  lua_pushcfunction(lua, guarded<define_step>);
  define_global(lua, "step");

  lua_newtable(lua);
  lua_newtable(lua);
  add_functions(lua, {{"shipped", guarded<shipped>},
                      {"load_file", guarded<load_file>},
                      {"own", guarded<own>},
                      {"setting", guarded<setting>},
                      {"caveat", guarded<caveat>},
                      {"noting_settings", guarded<noting_settings>},
                      {"show", guarded<show>},
                      {"allows", guarded<allows>},
                      {"credit", guarded<credit>},
                      {"unknown", guarded<say_unknown>},
                      {"keyword", guarded<as_keyword>},
                      {"fail", guarded<fail>}});
  lua_setfield(lua, -2, "engine");
  lua_newtable(lua);
  for (const char* event : {"__index", "__newindex"}) {
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, event);
  }
  lua_setmetatable(lua, -2);
  lua_setfield(lua, LUA_REGISTRYINDEX, kCoreGlobals);
}

}  // namespace vedette
