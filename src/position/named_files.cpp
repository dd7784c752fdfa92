#include "position/named_files.hpp"

#include <filesystem>
#include <limits>

#include "position/beside.hpp"
#include "position/toml.hpp"

namespace vedette {
namespace {

/// All that it could require, since which it does require is known only once it has run.
void add_modules_of(const std::filesystem::path& script, Names& scripts) {
  std::error_code error;
  std::filesystem::recursive_directory_iterator file(script.parent_path() / script.stem(), error);
  for (; !error && file != std::filesystem::end(file); file.increment(error)) {
    if (file->path().extension() == ".lua") scripts.push_back(file->path().string());
  }
}

}  // namespace

NamedFiles files_named(const TextFile& position, const Settings& settings) {
  const Node document = parse_toml(position.text, position.path);
  const auto beside = [&](const Node& name) { return (folder_of(position.path) / name.name()).string(); };
  NamedFiles named{.scripts = settings.use};
  named.scripts.push_back(settings.rules);
  if (const Node* rules = document.find("rules")) named.scripts.push_back(beside(*rules));
  if (const Node* use = document.find("use")) {
    for (const Node& name : use->names()) named.scripts.push_back(beside(name));
  }
  std::erase_if(named.scripts, [](const std::string& name) { return !name.ends_with(".lua"); });
  for (const std::string& script : Names(named.scripts)) add_modules_of(script, named.scripts);
  for (const Node& roster : document.sections("roster", std::numeric_limits<size_t>::max())) {
    if (const Node* file = roster.find("file")) named.rosters.push_back(beside(*file));
  }
  return named;
}

}  // namespace vedette
