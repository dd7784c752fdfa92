#pragma once

#include "check/loaded_mix.hpp"

namespace vedette::check {

/// Any value of `do`. Fights, and the actions of the rules on trial, are the likeliest.
std::string random_verb(const LoadedMix& loaded_mix, RandomPicker& picker);

/// With keys that are often, but not always, legal. Some unit must be on the table.
Record random_action(const std::string& verb, const LoadedMix& loaded_mix, const Table& table,
                     RandomPicker& picker);

}  // namespace vedette::check
