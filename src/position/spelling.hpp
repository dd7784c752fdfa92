#pragma once

#include "position/node.hpp"

namespace vedette {

/// A key as we spell it: "Left of" gives "left_of".
std::string key_spelling(std::string_view key);

/// Respells the keys at the top of a position and in its sections. Those that are the user's own names, such
/// as notes and cards, stay as they are.
void respell_keys(Node& document);

/// Which of the ids the name is: the one spelt the same, or else the only one that is the same keyword.
std::optional<size_t> find_id(std::string_view name, const Names& ids, const Place& place);

}  // namespace vedette
