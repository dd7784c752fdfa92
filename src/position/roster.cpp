#include "position/roster.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "position/decimal.hpp"
#include "position/sheet.hpp"
#include "position/spelling.hpp"

namespace vedette {
namespace {

constexpr size_t kMostRows = 2000;
constexpr size_t kMostColumns = 100;
constexpr size_t kLongestCell = 300;

const Names kTextColumns{"name", "type",   "id",      "side",   "formation", "status",
                         "edge", "inside", "against", "behind", "left_of",   "right_of"};
const Names kListColumns{"traits", "conditions"};
const Names kNumberColumns{"count",  "strength", "full_strength", "prisoners", "files",
                           "ranks",  "width",    "depth",         "x",         "y",
                           "column", "row",      "facing",        "gap",       "shift"};

struct Column {
  enum class Kind : uint8_t { kText, kList, kNumber, kStat };

  size_t index = 0;
  std::string key;
  Kind kind = Kind::kStat;
};

Names known_columns(const Names& stats) {
  Names known;
  for (const Names* names : {&kTextColumns, &kListColumns, &kNumberColumns, &stats})
    known.insert(known.end(), names->begin(), names->end());
  return known;
}

Column::Kind kind_of(const std::string& key) {
  if (is_among(key, kTextColumns)) return Column::Kind::kText;
  if (is_among(key, kListColumns)) return Column::Kind::kList;
  return is_among(key, kNumberColumns) ? Column::Kind::kNumber : Column::Kind::kStat;
}

bool holds_numbers(const Sheet& sheet, size_t column) {
  return std::ranges::all_of(
      sheet.rows, [&](const Sheet::Row& row) { return row[column].empty() || to_decimal(row[column]); });
}

/// Numbers under a heading that we lack are kept as a stat, since another mechanic may read it.
std::vector<Column> read_columns(const Sheet& sheet, const Names& stats, std::vector<Diagnostic>& doubts) {
  const Names known = known_columns(stats);
  std::vector<Column> columns;
  size_t headings = 0;
  for (size_t i = 0; i < sheet.header.cells.size(); ++i) {
    const std::string& heading = sheet.header.cells[i];
    if (heading.empty()) continue;
    const Place place = sheet.place(sheet.header, i);
    if (++headings > kMostColumns)
      place.fail(fmt::format("a roster can have {} columns at most", kMostColumns));
    const std::optional<size_t> found = find_keyword(i == sheet.key_column ? "type" : heading, known);
    if (!found && (heading.size() > kLongestCell || !holds_numbers(sheet, i))) {
      doubts.push_back({place, unknown("column", heading, known).noting("left out")});
      continue;
    }
    const std::string key = found ? known[*found] : key_spelling(heading);
    if (std::ranges::count(columns, key, &Column::key) > 0)
      place.fail(fmt::format("two columns are headed '{}'; remove or rename one", key));
    columns.push_back({i, key, kind_of(key)});
  }
  return columns;
}

Node read_list(const std::string& key, std::string cell, const Place& place) {
  Node list{.kind = Node::Kind::kList, .key = key, .place = place, .key_place = place};
  std::ranges::replace_if(
      cell, [](char letter) { return letter == ';' || letter == '|' || letter == '/'; }, ',');
  for (const std::string& name : split(cell, ',')) {
    if (!name.empty()) list.children.push_back(text_entry(key, name, place));
  }
  return list;
}

Node read_value(const Sheet& sheet, const Sheet::Row& row, const Column& column) {
  const std::string cell(row[column.index]);
  const Place place = sheet.place(row, column.index);
  if (cell.size() > kLongestCell) place.fail(fmt::format("a cell can hold {} bytes at most", kLongestCell));
  if (column.kind == Column::Kind::kList) return read_list(column.key, cell, place);
  Node value = text_entry(column.key, cell, place);
  value.key_place = sheet.place(sheet.header, column.index);
  if (column.kind == Column::Kind::kText) return value;
  if (const std::optional<double> number = to_decimal(cell)) value.scalar = *number;
  // No facing runs to thousands of degrees.
  if (column.key != "facing") value.cell = cell;
  return value;
}

std::optional<Node> take(Node& unit, std::string_view key) {
  const auto found = std::ranges::find(unit.children, key, &Node::key);
  if (found == unit.children.end()) return std::nullopt;
  Node taken = std::move(*found);
  unit.children.erase(found);
  return taken;
}

/// Makes one key, such as `at`, of two columns, such as `x` and `y`.
void pair_up(Node& unit, const std::string& key, std::string_view first_key, std::string_view second_key) {
  const std::optional<Node> first = take(unit, first_key);
  const std::optional<Node> second = take(unit, second_key);
  if (first && second) {
    unit.children.push_back({.kind = Node::Kind::kList,
                             .children = {*first, *second},
                             .key = key,
                             .place = first->place,
                             .key_place = first->place});
  } else if (first || second) {
    unit.place.fail(fmt::format("give both '{}' and '{}', or neither", first_key, second_key));
  }
}

RosterEntry read_row(const Sheet& sheet, const Sheet::Row& row, const std::vector<Column>& columns) {
  Node unit{.place = sheet.place(row, 0)};
  Node stats{.key = "stats", .place = unit.place};
  for (const Column& column : columns) {
    if (row[column.index].empty()) continue;
    (column.kind == Column::Kind::kStat ? stats : unit).children.push_back(read_value(sheet, row, column));
  }
  if (unit.find("type") == nullptr) unit.place.fail("this row has no type; give it one, or remove the row");
  unit.children.push_back(std::move(stats));
  pair_up(unit, "at", "x", "y");
  pair_up(unit, "cell", "column", "row");
  const std::optional<Node> count = take(unit, "count");
  return {std::move(unit), count ? count->whole(0, kMostRows) : 1};
}

}  // namespace

Node text_entry(const std::string& key, const std::string& text, const Place& place) {
  return {.kind = Node::Kind::kScalar, .scalar = text, .key = key, .place = place, .key_place = place};
}

Roster read_csv_roster(std::string_view bytes, const std::string& file, const Names& stats) {
  const Sheet sheet = read_sheet(bytes, file, {"type", "troop-type", "unit-type"});
  if (sheet.rows.size() > kMostRows)
    sheet.place(sheet.rows[kMostRows], 0).fail(fmt::format("a roster can have {} rows at most", kMostRows));
  Roster roster;
  const std::vector<Column> columns = read_columns(sheet, stats, roster.doubts);
  for (const Sheet::Row& row : sheet.rows) roster.entries.push_back(read_row(sheet, row, columns));
  return roster;
}

}  // namespace vedette
