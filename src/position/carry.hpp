#pragma once

#include "position/reading.hpp"

namespace vedette {

/// Moves a position from a free table on to the grid that its rules need, and says so in the remarks.
/// Each front that touches an enemy keeps the edge that it touches, and enemies who are apart stay apart.
/// If that cannot be done it fails at the unit for which there is no cell.
void carry_on_to_grid(const Node& document, Grid::Kind kind, Reading& reading);

}  // namespace vedette
