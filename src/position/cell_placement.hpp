#pragma once

#include "position/reading.hpp"
#include "table/relations.hpp"

namespace vedette {

/// Where a unit's keys put it on the grid. `placement` is the key that says so, and `edge` the edge of the
/// unit that it names, if it names one. Of two cells off one edge it takes one that is not in `taken`.
Pose pose_on_grid(UnitId id, const Node& unit, const Node& placement, Part edge,
                  const std::map<Cell, UnitId>& taken, const Reading& reading);

/// Adds the unit's cell to `taken`, and refuses one that it cannot have.
void take_cell(UnitId id, const Place& place, std::map<Cell, UnitId>& taken, const Reading& reading);

}  // namespace vedette
