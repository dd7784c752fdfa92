#pragma once

#include "position/node.hpp"

/// The plain data that rules keep in conditions and notes, to and from TOML. `ids` are the units', in order.
namespace vedette {

/// The unit that the node names.
UnitId read_unit_id(const Node& node, const Names& ids);

/// A unit is `{ unit = ID }`. Anything that TOML cannot hold as it is, such as a list that has named fields
/// too, is `{ items = [...], fields = {...} }`.
Value read_plain(const Node& node, const Names& ids);
std::vector<Record::Field> read_plain_fields(const Node& table, const Names& ids);

std::string written_plain(const Value& value, const Names& ids);
/// An inline table of the record's fields.
std::string written_fields(const Record& record, const Names& ids);
/// A list, of items that are TOML already.
std::string written_list(const Names& items);

}  // namespace vedette
