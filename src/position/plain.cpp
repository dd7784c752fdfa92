#include "position/plain.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "position/spelling.hpp"
#include "position/toml.hpp"
#include "table/table.hpp"

namespace vedette {
namespace {

std::vector<Value> read_items(const Node& list, const Names& ids) {
  std::vector<Value> items;
  for (const Node& item : list.items()) items.push_back(read_plain(item, ids));
  return items;
}

std::string written_items(const Record& record, const Names& ids) {
  Names items;
  for (const Value& item : record.items()) items.push_back(written_plain(item, ids));
  return written_list(items);
}

/// Whether its fields, written as they are, would be read as one of the two special tables.
bool looks_special(const Record& record) {
  const Names keys = keys_of(record.fields());
  return keys == Names{"fields", "items"} ||
         (keys == Names{"unit"} && record["unit"].as<std::string>() != nullptr);
}

}  // namespace

UnitId read_unit_id(const Node& node, const Names& ids) {
  const std::optional<size_t> found = find_id(node.text(), ids, node.place);
  if (!found) node.place.fail(unknown("unit", node.text(), ids));
  return unit_id(*found);
}

Value read_plain(const Node& node, const Names& ids) {
  if (!std::isfinite(node.scalar.get_or(0.0))) node.must_be("a finite number");
  if (node.kind == Node::Kind::kScalar) return node.scalar;
  if (node.kind == Node::Kind::kList) return Record(read_items(node, ids), {});
  const Node* unit = node.find("unit");
  if (node.children.size() == 1 && unit != nullptr && unit->scalar.as<std::string>() != nullptr) {
    return read_unit_id(*unit, ids);
  }
  const Node* items = node.find("items");
  const Node* fields = node.find("fields");
  if (node.children.size() == 2 && items != nullptr && fields != nullptr) {
    return Record(read_items(*items, ids), read_plain_fields(*fields, ids));
  }
  return Record({}, read_plain_fields(node, ids));
}

std::vector<Record::Field> read_plain_fields(const Node& table, const Names& ids) {
  std::vector<Record::Field> fields;
  for (const Node& entry : table.entries()) fields.emplace_back(entry.key, read_plain(entry, ids));
  return fields;
}

std::string written_plain(const Value& value, const Names& ids) {
  if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
  if (const auto* number = value.as<double>()) return fmt::format("{}", *number);
  if (const auto* text = value.as<std::string>()) return toml_string(*text);
  if (const auto* unit = value.as<UnitId>())
    return fmt::format("{{ unit = {} }}", toml_string(ids.at(index_of(*unit))));
  const Record& record = value.record();
  if (record.fields().empty()) return written_items(record, ids);
  if (record.items().empty() && !looks_special(record)) return written_fields(record, ids);
  return fmt::format("{{ items = {}, fields = {} }}", written_items(record, ids),
                     written_fields(record, ids));
}

std::string written_fields(const Record& record, const Names& ids) {
  Names fields;
  for (const auto& [name, value] : record.fields()) {
    fields.push_back(fmt::format("{} = {}", toml_key(name), written_plain(value, ids)));
  }
  return fmt::format("{{ {} }}", join(fields, ", "));
}

std::string written_list(const Names& items) { return fmt::format("[{}]", join(items, ", ")); }

}  // namespace vedette
