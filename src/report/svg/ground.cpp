#include <algorithm>

#include "report/svg/map.hpp"

namespace vedette::svg {
namespace {

constexpr Pen kEdge{.role = "table-edge", .stroke = kInk, .width = 2.5};
constexpr std::string_view kFloor = "#d9d6cf";

struct Look {
  std::string_view wash;
  std::string_view ink;
};

Look look_of(const Terrain& terrain) {
  if (terrain.has("water")) return {"#d3e6f0", "#4d86a6"};
  if (terrain.impassable()) return {"#d2cec6", "#6b665e"};
  if (terrain.has("high")) return {"#eadcb8", "#94733a"};
  if (terrain.going == "bad") return {"#d9e5c3", "#5d7d3e"};
  return {"#ebe5d0", "#8a8065"};
}

/// Texture tells the going without colour: a grid if impassable, rings for cover, and dots for other bad
/// going.
std::string texture_of(const Terrain& terrain, Canvas& canvas) {
  constexpr double kTile = 14;
  constexpr Vec kMiddle{kTile / 2, kTile / 2};
  const Look look = look_of(terrain);
  const Pen pen{.stroke = look.ink, .width = 0.8, .opacity = 0.6};
  Canvas tile;
  tile.box({-1, -1}, {kTile + 2, kTile + 2}, {.fill = look.wash});
  if (terrain.impassable()) {
    tile.line({{0, kMiddle.y}, {kTile, kMiddle.y}}, pen);
    tile.line({{kMiddle.x, 0}, {kMiddle.x, kTile}}, pen);
  } else if (terrain.has("cover")) {
    tile.shape(Shape::circle(kMiddle, 3), pen);
  } else if (terrain.going == "bad") {
    tile.shape(Shape::circle(kMiddle, 1.1), {.fill = look.ink});
  } else {
    return std::string(look.wash);
  }
  return canvas.pattern(tile, kTile, 45);
}

void paint(Canvas& canvas, std::span<const Vec> outline, const Terrain& terrain, std::string_view texture) {
  const std::string_view ink = look_of(terrain).ink;
  canvas.polygon(outline, {.role = "terrain", .fill = texture, .stroke = ink});
  if (terrain.has("high"))
    canvas.polygon(outline, {.role = "hachures", .stroke = ink, .width = 7, .dashes = "1 5"});
}

std::string meaning_of(const Terrain& terrain) {
  std::string meaning = terrain.impassable() ? terrain.going : terrain.going + " going";
  for (const std::string& trait : terrain.traits) meaning += ", " + trait;
  return meaning;
}

/// Points of the map that lie in an outline, those furthest from its border and the map's first.
std::vector<Vec> spots_in(const Outline& outline, Vec map_size) {
  constexpr int kStep = 12;
  std::vector<std::pair<double, Vec>> found;
  for (int row = kStep; row < map_size.y; row += kStep) {
    for (int column = kStep; column < map_size.x; column += kStep) {
      const Vec at{static_cast<double>(column), static_cast<double>(row)};
      const double depth = std::min({outline.depth_at(at), at.x, at.y, map_size.x - at.x, map_size.y - at.y});
      if (depth >= 0) found.emplace_back(-depth, at);
    }
  }
  std::ranges::stable_sort(found, {}, &std::pair<double, Vec>::first);
  std::vector<Vec> spots;
  spots.reserve(found.size());
  for (const auto& [depth, at] : found) spots.push_back(at);
  return spots;
}

void name_terrain(Map& map, const Terrain& terrain, std::string_view texture, const std::vector<Vec>& spots) {
  Canvas sample;
  paint(sample, Legend::sample_box().corners(), terrain, texture);
  map.legend.add(meaning_of(terrain), sample);
  const std::string name = terrain.side.empty() ? terrain.name : terrain.name + " (" + terrain.side + ")";
  map.labels.at_any(spots, caption_of(name, {.size = 12, .italic = true}));
}

void draw_terrain(Map& map, const Terrain& terrain, std::span<const Terrain> above) {
  const Outline outline{map.view(terrain.outline.points)};
  if (!outline.overlaps(rectangle(map.view.size() * 0.5, map.view.size()))) return;
  const std::string texture = texture_of(terrain, map.ground);
  paint(map.ground, outline.points, terrain, texture);
  for (size_t i = 0; i < outline.points.size(); ++i)
    map.labels.claim(Shape::line(outline.side(i)), Claim::kLine);
  std::vector<Vec> spots = spots_in(outline, map.view.size());
  for (const Terrain& other : above) {
    const Outline upper{map.view(other.outline.points)};
    std::ranges::stable_partition(spots, [&](Vec spot) { return upper.depth_at(spot) < 0; });
  }
  name_terrain(map, terrain, texture, spots);
}

/// Washes its cells, and draws a border only where it ends.
void draw_terrain_cells(Map& map, const Terrain& terrain, const Grid& grid) {
  std::vector<Cell> shown = terrain.cells;
  std::erase_if(shown, [&](Cell cell) { return !map.view.shows(map.view(grid.shape(cell))); });
  if (shown.empty()) return;
  const std::string texture = texture_of(terrain, map.ground);
  const bool high = terrain.has("high");
  const Pen rim{.stroke = look_of(terrain).ink, .width = high ? 7 : 1.5, .dashes = high ? "1 5" : ""};
  std::vector<Vec> spots;
  for (const Cell cell : shown) {
    map.ground.shape(map.view(grid.shape(cell)), {.role = "terrain", .fill = texture});
    spots.push_back(map.view(grid.centre(cell)));
  }
  for (const Cell cell : shown) {
    for (const Cell next : grid.neighbours(cell)) {
      if (!terrain.covers(next)) map.ground.line(map.view(grid.border(cell, next)), rim);
    }
  }
  name_terrain(map, terrain, texture, spots);
}

/// Each cell in view, with its column and row if there is room for them.
void draw_cells(Map& map, const Grid& grid) {
  constexpr double kRoomForName = 36;
  constexpr Font kName{.size = 8, .colour = kFaintInk};
  const double across = grid.size.mm() * map.view.zoom();
  const Vec to_name{0, across / 2 - (grid.hex() ? 9 : 6)};
  for (int column = 1; column <= grid.columns; ++column) {
    for (int row = 1; row <= grid.rows; ++row) {
      const Cell cell{column, row};
      const Shape shape = map.view(grid.shape(cell));
      if (!map.view.shows(shape)) continue;
      map.ground.shape(shape, {.role = "cell", .stroke = "#b9b3a2", .width = 0.8});
      const Vec at = shape.centre() + to_name;
      const Shape letters = rectangle(at, {text_width(cell.name(), kName), kName.size});
      if (across < kRoomForName || !map.view.holds(letters)) continue;
      map.ground.text(at, cell.name(), kName, {.align = Align::kCentre});
      map.labels.claim(letters, Claim::kLine);
    }
  }
}

void draw_table_edge(Map& map, const Shape& table) {
  for (size_t i = 0; i < table.corners().size(); ++i) {
    const Shape edge = Shape::line(table.side(i));
    if (!map.view.shows(edge)) continue;
    map.ground.line(table.side(i), kEdge);
    map.labels.claim(edge.grown(kEdge.width), Claim::kLine);
    Canvas sample;
    sample.box({Legend::kSampleLine.from.x, 0}, {Legend::kSampleSize.x, 7}, {.fill = kFloor});
    sample.line(Legend::kSampleLine, kEdge);
    map.legend.add("table edge", sample);
  }
}

}  // namespace

void draw_ground(Map& map) {
  const Ground& ground = *map.scene.table.ground;
  const Shape table = map.view(Shape::box({}, {0, ground.width.mm()}, {0, ground.depth.mm()}));
  map.ground.box({}, map.view.size(), {.fill = kFloor});
  map.ground.shape(table, {.role = "table", .fill = kCloth});
  if (ground.grid) {
    for (const Terrain& terrain : ground.terrain) draw_terrain_cells(map, terrain, ground.cells());
    draw_cells(map, ground.cells());
  } else {
    for (auto each = ground.terrain.begin(); each != ground.terrain.end(); ++each)
      draw_terrain(map, *each, {each + 1, ground.terrain.end()});
  }
  draw_table_edge(map, table);
}

}  // namespace vedette::svg
