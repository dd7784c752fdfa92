#include "position/kinds.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "position/cells.hpp"
#include "position/plain.hpp"
#include "position/toml.hpp"

namespace vedette {
namespace {

/// The kind of a list's items; empty for a kind that is no list.
std::string_view item_kind(std::string_view kind) {
  if (kind == "units") return "unit";
  if (kind == "cells") return "cell";
  if (kind == "points") return "point";
  if (kind == "lengths") return "length";
  return kind == "list" ? "number" : "";
}

Value read_list(std::string_view kind, const Node& node, const Ruler& ruler, const Names& ids) {
  std::vector<Value> items;
  for (const Node& item : node.items()) {
    Value value = read_as(kind, item, ruler, ids);
    if (kind == "unit" && std::ranges::find(items, value) != items.end()) {
      item.place.fail(fmt::format("'{}' is listed twice", item.text()));
    }
    items.push_back(std::move(value));
  }
  return Record(std::move(items), {});
}

Value read_rounds(const Node& node) {
  constexpr int kMostRounds = 10'000;
  if (keyword(node.scalar.text()) == "all") return "all";
  if (node.scalar.as<double>() == nullptr) node.must_be("\"all\" or a whole number");
  return node.whole(1, kMostRounds);
}

}  // namespace

Value read_as(std::string_view kind, const Node& node, const Ruler& ruler, const Names& ids) {
  if (!item_kind(kind).empty()) return read_list(item_kind(kind), node, ruler, ids);
  if (kind == "unit") return read_unit_id(node, ids);
  if (kind == "cell") return read_cell(node).name();
  if (kind == "length") return ruler.length(node);
  if (kind == "number" || kind == "angle") return node.number();
  if (kind == "edge") return kEdgeNames[node.one_of("edge", kEdgeNames)];
  if (kind == "rounds") return read_rounds(node);
  if (kind == "flag") return node.flag();
  if (kind == "text") return node.text();
  if (kind == "point") {
    const Vec point = ruler.point(node);
    return Record({}, {{"x", point.x}, {"y", point.y}});
  }
  node.key_place.fail(fmt::format("the rules give '{}' the unknown kind '{}'", node.key, kind));
}

std::string written_as(std::string_view kind, const Value& value, const Ruler& ruler, const Names& ids) {
  if (!item_kind(kind).empty()) {
    Names items;
    for (const Value& item : value.record().items())
      items.push_back(written_as(item_kind(kind), item, ruler, ids));
    return written_list(items);
  }
  if (kind == "unit") return toml_string(ids.at(index_of(value.get_or(UnitId{}))));
  if (kind == "cell") return written_cell(Cell::named(value.text()).value_or(Cell{}));
  if (kind == "length") return ruler.written(value.get_or(0.0));
  if (kind == "point") return ruler.written(Vec{value["x"].get_or(0.0), value["y"].get_or(0.0)});
  return written_plain(value, ids);
}

}  // namespace vedette
