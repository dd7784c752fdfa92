#include "position/lengths.hpp"

#include <cmath>

namespace vedette {
namespace {

Names united(Names names, const Names& more) {
  names.insert(names.end(), more.begin(), more.end());
  return names;
}

bool is_coordinate(std::string_view key) { return key == "x" || key == "y"; }

/// A rule may also keep a flag or a word in such a condition.
bool is_quantity(const Value& value) {
  return value.as<double>() != nullptr || trimmed(value.text()).find_first_of("0123456789+-.") == 0;
}

/// Calls `change` with the node if it is a quantity, and otherwise with each coordinate within it.
template <typename Change>
void change_lengths(Node& node, Change change) {
  if (is_quantity(node.scalar)) change(node);
  for (Node& child : node.children) {
    const bool coordinate = node.kind == Node::Kind::kTable && is_coordinate(child.key);
    if (coordinate || child.kind != Node::Kind::kScalar) change_lengths(child, change);
  }
}

void state_millimetres(Node& length) {
  const auto* mm = length.scalar.as<double>();
  if (mm == nullptr || !std::isfinite(*mm)) return;
  length.scalar = Ruler::with_measure(*mm);
  if (!length.cell.empty()) length.cell += "mm";
}

void migrate_unit(Node& unit, const Lengths& lengths) {
  for (Node& table : unit.children) {
    if (table.key != "stats" && table.key != "conditions") continue;
    for (Node& entry : table.children) {
      if (find_keyword(entry.key, table.key == "stats" ? lengths.stats : lengths.conditions))
        change_lengths(entry, state_millimetres);
    }
  }
}

}  // namespace

Lengths Lengths::of(const BookFacts& home, const BookFacts& book) {
  return {united(home.length_stats, book.length_stats),
          united(home.length_conditions, book.length_conditions)};
}

void migrate_lengths_of_format_1(Node& document, const Lengths& lengths) {
  for (Node& section : document.children) {
    if (section.key != "unit") continue;
    for (Node& unit : section.children) migrate_unit(unit, lengths);
  }
}

Node condition_in_mm(Node condition, const Ruler& ruler) {
  change_lengths(condition, [&](Node& length) { length.scalar = ruler.exact_length(length); });
  return condition;
}

Value condition_as_written(const Value& condition, const Ruler& ruler) {
  if (const auto* mm = condition.as<double>()) return ruler.exactly(*mm);
  const Record& record = condition.record();
  if (record.empty()) return condition;
  const auto written = [&](const Value& part, std::string_view key) {
    return part.as<double>() == nullptr || is_coordinate(key) ? condition_as_written(part, ruler) : part;
  };
  std::vector<Value> items;
  for (const Value& item : record.items()) items.push_back(written(item, ""));
  std::vector<Record::Field> fields;
  for (const auto& [key, value] : record.fields()) fields.emplace_back(key, written(value, key));
  return Record(std::move(items), std::move(fields));
}

}  // namespace vedette
