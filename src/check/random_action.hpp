#pragma once

#include "check/venue.hpp"

namespace vedette::check {

/// Any value of `do`. Fights, and the actions of the rules on trial, are the likeliest.
std::string random_verb(const Venue& venue, Whim& whim);

/// With keys that are often, but not always, legal. Some unit must be on the table.
Record random_action(const std::string& verb, const Venue& venue, const Table& table, Whim& whim);

}  // namespace vedette::check
