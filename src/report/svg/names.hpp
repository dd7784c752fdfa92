#pragma once

#include "report/svg/map.hpp"
#include "report/svg/side_style.hpp"

namespace vedette::svg {

/// Writes a unit's name, type and strength on its base, never upside down, or beside it if they do not fit.
/// `front_margin` is the depth in pixels that the marks of its facing take.
void name_base(Map& map, const Figure& figure, const SideStyle& side_style, double front_margin);

/// Writes them beside a shape on the map that stands for the unit.
void name_beside(Map& map, const Figure& figure, const SideStyle& side_style, const Shape& symbol);

}  // namespace vedette::svg
