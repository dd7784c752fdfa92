#pragma once

#include "position/ruler.hpp"

/// The kinds of value that a rulebook declares for its options and its action keys, to and from TOML.
namespace vedette {

inline const Names kEdgeNames{"front", "right", "rear", "left"};

Value read_as(std::string_view kind, const Node& node, const Ruler& ruler, const Names& ids);
std::string written_as(std::string_view kind, const Value& value, const Ruler& ruler, const Names& ids);

}  // namespace vedette
