#include "catalogue/starter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "catalogue/handouts.hpp"
#include "rules/modules.hpp"

namespace vedette {
namespace {

/// As examples/starters/luarc.json has it.
constexpr std::string_view kEditorFolder = ".vedette/";

/// The name goes into Lua, TOML, `--set` and the names of files, and must need no quoting in any of them.
void check_name(const std::string& name) {
  constexpr size_t kLongestName = 60;
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (name.find_first_of(kLetters) == 0 && name.size() <= kLongestName &&
      name.find_first_not_of(fmt::format("{}0123456789-_", kLetters)) == std::string::npos) {
    return;
  }
  Place{}.fail(fmt::format(
      "'{}' will not do as a name: start with a letter, and use up to {} letters, digits and hyphens", name,
      kLongestName));
}

std::string text_of(std::span<const EmbeddedFile> files, const std::string& path) {
  const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
  if (file == files.end()) throw std::logic_error(path + " is not embedded");
  return std::string(file->text);
}

std::string starter(std::string_view file) {
  return text_of(embedded_handouts(), fmt::format("examples/starters/{}", file));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
    text.replace(at, old.size(), with);
  }
  return text;
}

/// The line of a definition that gives one of its fields.
std::string field(std::string_view key, const std::string& value) {
  return fmt::format("\n  {} = \"{}\",", key, value);
}

/// A copy is no longer the catalogue's entry, so it gives up the id.
std::string copy_of(const Value& rule, const std::string& name) {
  std::string lua = text_of(embedded_rules(), replaced(rule["module"].text(), ".", "/") + ".lua");
  lua = replaced(lua, field("id", rule["id"].text()), "");
  lua = replaced(lua, field("title", rule["title"].text()), field("title", name));
  return replaced(lua, field("name", rule["name"].text()), field("name", name));
}

/// Where a shipped rule's game keeps its files, such as "games/elements/". Empty if it belongs to none.
std::string game_folder_of(const Value& rule) {
  const Names parts = split(rule["module"].text(), '.');
  return parts.size() > 2 && parts[0] == "games" ? fmt::format("games/{}/", parts[1]) : "";
}

/// Makes the kit's rule a game of its own, with a copy of every file that was the original's.
void add_game_files(StarterKit& kit, const Value& book, const std::string& name) {
  const std::string folder = game_folder_of(book);
  const auto adopted = [&](std::string_view lua) {
    return replaced(std::string(lua), '"' + replaced(folder, "/", "."), '"' + name + '.');
  };
  for (const auto& [path, text] : embedded_rules()) {
    if (path.starts_with(folder) && path != folder + "book.lua")
      kit.modules.push_back({fmt::format("{}/{}", name, path.substr(folder.size())), adopted(text)});
  }
  if (kit.modules.empty()) return;
  if (is_shipped_folder(name))
    Place{}.fail(fmt::format("'{}' is the name of a folder of shipped modules; choose another name", name));

  std::string list = "\n  mechanics = {\n";
  for (const std::string& mechanic : book["mechanics"].texts()) {
    const std::string path = fmt::format("{}/mechanics/{}.lua", name, mechanic);
    list += std::ranges::find(kit.modules, path, &TextFile::path) != kit.modules.end()
                ? fmt::format("    require(\"{}.mechanics.{}\"),\n", name, mechanic)
                : fmt::format("    \"{}\",\n", mechanic);
  }
  std::string& lua = kit.rule.text = adopted(kit.rule.text);
  const size_t start = lua.find("\n  mechanics = {");
  lua.replace(start, lua.find('}', start) - start, list + "  ");
}

/// A mechanic's example, with the copy in its `use`, its options and the flags in its comments.
std::string example_for_copy(const Value& rule, const std::string& name) {
  const std::string old = rule["name"].text();
  std::string toml = rule["example"].text();
  const size_t use = toml.find('"' + old + '"', toml.find("\nuse = "));
  toml.replace(use + 1, old.size(), name + ".lua");
  for (const std::string_view before : {"\n", "--set "}) {
    toml = replaced(toml, fmt::format("{}{}.", before, old), fmt::format("{}{}.", before, name));
  }
  return replaced(toml, fmt::format("[options.{}]", old), fmt::format("[options.{}]", name));
}

/// The annotations, and the modules that a rule can require.
std::vector<TextFile> editor_files(const std::string& game_folder) {
  std::vector<TextFile> files{{".luarc.json", starter("luarc.json")}};
  const auto add = [&](std::string_view path, std::string_view text) {
    files.push_back({fmt::format("{}{}", kEditorFolder, path), std::string(text)});
  };
  constexpr std::string_view kRules = "rules/";
  for (const auto& [path, text] : embedded_handouts()) {
    if (path.starts_with(kRules)) add(path.substr(kRules.size()), text);
  }
  for (const auto& [path, text] : embedded_rules()) {
    const bool of_game = !game_folder.empty() && path.starts_with(game_folder);
    if (of_game || path.starts_with("core/") || path.starts_with("lib/")) add(path, text);
  }
  return files;
}

Value original_of(const Draft& draft, RuleLibrary& library) {
  if (draft.from.empty()) return {};
  const Reference from{draft.from, Place{"--from"}};
  if (from.name.ends_with(".lua")) from.place.fail("name a shipped mechanic or rulebook, not a file");
  return draft.book ? library.describe(from, "rulebook") : library.describe(from);
}

}  // namespace

StarterKit make_starter_kit(const Draft& draft, RuleLibrary& library) {
  const std::string& name = draft.name;
  check_name(name);
  const Value original = original_of(draft, library);
  const bool copies_game = original["kind"].text() == "rulebook";
  const std::string stem = draft.book || copies_game ? "my-book" : "my-rule";
  const auto plain = [&](const char* extension) { return replaced(starter(stem + extension), stem, name); };
  StarterKit kit{.rule = {name + ".lua", original.nil() ? plain(".lua") : copy_of(original, name)},
                 .position = {name + ".toml",
                              original["example"].nil() ? plain(".toml") : example_for_copy(original, name)},
                 .editor = editor_files(copies_game ? "" : game_folder_of(original))};
  if (copies_game) add_game_files(kit, original, name);
  return kit;
}

}  // namespace vedette
