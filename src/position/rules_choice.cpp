#include "position/rules_choice.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "position/beside.hpp"
#include "rules/supplied_files.hpp"

namespace vedette {
namespace {

namespace fs = std::filesystem;

bool is_path(std::string_view name) { return name.ends_with(".lua"); }

Reference reference(const std::string& name, const fs::path& folder, const Place& place) {
  if (!is_path(name)) return {keyword(name), place};
  if (SuppliedFiles::files() != nullptr) return {name, place};
  const std::string path = (folder / name).string();
  std::error_code error;
  if (!fs::exists(fs::status(path, error)))
    place.fail(fmt::format("cannot read '{}': {}", path, error.message()));
  return {path, place};
}

Reference from_flag(std::string_view flag, const std::string& name) {
  return reference(name, {}, Place{fmt::format("{} {}", flag, name)});
}

/// A mechanic named again counts once, where it was named last.
void add(std::vector<Reference>& use, Reference mechanic) {
  const std::string name = lasting_name(mechanic);
  std::erase_if(use, [&](const Reference& earlier) { return lasting_name(earlier) == name; });
  use.push_back(std::move(mechanic));
}

}  // namespace

RulesChoice choose_rules(const Node& document, const std::string& file, const Settings& settings) {
  const auto from_file = [&](const Node& node) {
    return reference(node.name(), folder_of(file), node.place);
  };
  RulesChoice choice;
  if (const Node* rules = document.find("rules")) choice.home = from_file(*rules);
  if (!settings.rules.empty()) {
    choice.rules = from_flag("--rules", settings.rules);
  } else if (choice.home) {
    choice.rules = *choice.home;
  } else {
    document.place.fail("the position needs 'rules' at its top, to name a rulebook");
  }
  if (choice.home && lasting_name(*choice.home) == lasting_name(choice.rules)) choice.home.reset();

  if (const Node* use = document.find("use")) {
    for (const Node& item : use->names()) add(choice.use, from_file(item));
  }
  for (const std::string& name : settings.use) add(choice.use, from_flag("--use", name));
  return choice;
}

std::string lasting_name(const Reference& reference) {
  if (!is_path(reference.name) || SuppliedFiles::files() != nullptr) return reference.name;
  std::error_code error;
  const fs::path path = fs::absolute(reference.name, error);
  const fs::path folder = fs::weakly_canonical(path.parent_path(), error);
  return error ? reference.name : (folder / path.filename()).string();
}

std::string name_from(const std::string& path, const std::string& name) {
  if (!is_path(name)) return name;
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(folder_of(path) / ".", error), error);
  return error ? name : fs::path(name).lexically_proximate(folder).string();
}

}  // namespace vedette
