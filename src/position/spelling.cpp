#include "position/spelling.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace vedette {
namespace {

/// Of a table, or of each table in a list.
void respell_own_keys(Node& node) {
  std::set<std::string> seen;
  for (Node& child : node.children) {
    if (node.kind == Node::Kind::kList) {
      respell_own_keys(child);
      continue;
    }
    child.key = key_spelling(child.key);
    if (!seen.insert(child.key).second)
      child.key_place.fail(
          fmt::format("'{}' is here already, spelt another way; spell it one way", child.key));
  }
}

}  // namespace

std::string key_spelling(std::string_view key) {
  std::string spelt = keyword(key);
  std::ranges::replace(spelt, '-', '_');
  return spelt;
}

void respell_keys(Node& document) {
  const Names kSections{"table", "terrain", "unit", "roster", "action", "scenario", "objective"};
  respell_own_keys(document);
  for (Node& section : document.children) {
    if (is_among(section.key, kSections)) respell_own_keys(section);
  }
}

std::optional<size_t> find_id(std::string_view name, const Names& ids, const Place& place) {
  if (const auto exact = std::ranges::find(ids, name); exact != ids.end())
    return static_cast<size_t>(exact - ids.begin());
  const std::optional<size_t> found = find_keyword(name, ids);
  for (size_t i = found.value_or(ids.size()) + 1; found && i < ids.size(); ++i) {
    if (keyword(ids[i]) == keyword(name))
      place.fail(fmt::format("'{}' is ambiguous: it may be '{}' or '{}'", name, ids[*found], ids[i]));
  }
  return found;
}

}  // namespace vedette
