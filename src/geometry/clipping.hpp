#pragma once

#include "geometry/outline.hpp"

namespace vedette {

/// How much of a line lies inside an outline, in mm.
double length_inside(const Outline& outline, const Segment& line);

}  // namespace vedette
