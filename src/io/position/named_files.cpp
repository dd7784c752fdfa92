#include "io/position/named_files.hpp"

#include <limits>

#include "io/position/beside.hpp"
#include "io/position/toml.hpp"

namespace vedette {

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
  for (const Node& roster : document.sections("roster", std::numeric_limits<size_t>::max())) {
    if (const Node* file = roster.find("file")) named.rosters.push_back(beside(*file));
  }
  return named;
}

}  // namespace vedette
