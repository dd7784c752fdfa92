#pragma once

#include "position/reading.hpp"

namespace vedette {

/// The ways of saying where a unit stands.
inline const Names kPlacementKeys{"at", "against", "behind", "left_of", "right_of", "cell"};

/// Stands each unit where the file says, closing gaps of up to `snap` mm, and refuses ground that it cannot
/// have. Those that are `rostered` need no place, and are deployed if they have none.
void place_units(const Node& document, const std::vector<bool>& rostered, double snap, Reading& reading);

}  // namespace vedette
