#pragma once

#include "table/table.hpp"

namespace vedette {

/// A gap under this many mm is more likely a slip of the tape than meant.
constexpr double kNearMiss = 2;

/// A warning, if two bases all but touch, or touch and are all but flush or corner to corner.
std::optional<std::string> near_miss(const Unit& unit, const Unit& other);

/// The distance from each corner of one base to each corner of the other. A round base has none.
std::vector<double> corner_gaps(const Unit& unit, const Unit& other);

/// Whether corners so far apart touch. Each coordinate may be out by the tolerance.
constexpr bool corners_touch(double gap) { return gap <= kTolerance * 1.5; }

}  // namespace vedette
