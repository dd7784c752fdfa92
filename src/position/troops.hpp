#pragma once

#include "position/reading.hpp"

namespace vedette {

/// Reads a unit's type, formation and base. The base and the strength are as the home rulebook has them; the
/// rest is as the one that rules has it, with a remark on each difference.
UnitDefaults read_troops(const Node& unit, UnitId id, std::optional<int> strength, Reading& reading);

}  // namespace vedette
