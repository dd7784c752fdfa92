#pragma once

#include "position/reading.hpp"

namespace vedette {

/// Draws up one side's `units` in lines before its own edge, from its left to its right, clear of impassable
/// terrain and of those that are `standing`. It sets their poses, and fails if there is no room.
void deploy(const std::vector<UnitId>& units, const std::vector<UnitId>& standing, const Node& document,
            Reading& reading);

}  // namespace vedette
