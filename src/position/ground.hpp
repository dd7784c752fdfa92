#pragma once

#include "position/reading.hpp"

namespace vedette {

/// The grid that the file is written for: the one in `[table]`, or its rulebook's, or the one that its
/// mechanics need if it gives any unit a cell. The rules are told of it, or of the one to carry it on to.
std::optional<Grid::Kind> choose_grid(const Node& document, Reading& reading);

/// Reads `[table]` and each `[[terrain]]`.
void read_ground(const Node& document, std::optional<Grid::Kind> grid, Reading& reading);

/// What the rulebook makes of a kind of terrain, if it has that kind.
std::optional<Terrain> known_terrain(const std::string& kind, Book& book);

}  // namespace vedette
