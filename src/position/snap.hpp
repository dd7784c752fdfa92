#pragma once

#include "table/table.hpp"

namespace vedette {

/// The pose that gives the unit most contact with its neighbours, and then moves it least, of those that
/// overlap nothing and move no corner over `limit` mm. Its own pose if there is none. List the nearest first.
Pose snapped(const Unit& unit, const std::vector<Unit>& neighbours, const Ground& ground, double limit);

/// How far the corner that moves most would go.
double furthest_corner_move(const Unit& unit, const Pose& to);

}  // namespace vedette
