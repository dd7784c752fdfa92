#pragma once

#include <functional>

#include "table/survey.hpp"

namespace vedette {

/// Something that a moving base runs into. Distances are mm along the move.
struct Obstacle {
  enum class Kind : uint8_t { kUnit, kTerrain, kTableEdge };

  Kind kind = Kind::kUnit;
  size_t index = 0;         ///< of the unit or the terrain feature
  double at = 0;            ///< where the base touches it
  double clear = 0;         ///< for a unit, where the base would be out on its far side
  bool started_in = false;  ///< for terrain, whether the base was in it already
};
inline const Names kObstacleNames{"unit", "terrain", "edge"};

/// "legion", "the wood", "the table edge".
std::string name_of(const Obstacle& obstacle, const Survey& survey);

/// What a base would run into in sliding that far, nearest first. Sliding along an edge meets nothing,
/// and nor does a move that ends just touching.
std::vector<Obstacle> obstacles_along(const Survey& survey, UnitId mover, const Shape& base, Angle heading,
                                      double distance);

/// Likewise for turning about a pivot, clockwise if `degrees` is positive; `at` is then in degrees.
std::vector<Obstacle> obstacles_around(const Survey& survey, UnitId mover, const Shape& base, Vec pivot,
                                       double degrees);

/// What a base would overlap if it were put down there, impassable terrain and the table edge included.
std::optional<Obstacle> obstacle_under(const Survey& survey, UnitId mover, const Shape& base);

enum class Response : uint8_t { kStop, kPass, kPush };
inline const Names kResponseNames{"stop", "pass", "push"};

struct Shove {
  UnitId unit{};
  double distance = 0;
  std::optional<Cell> cell;  ///< where it ends, on a grid
};

struct Slide {
  UnitId mover{};
  Angle heading;
  double distance = 0;
  /// A move that would end inside a unit that it passes through goes on until clear, or else stops short.
  bool until_clear = false;
  /// What happens when `unit` meets an obstacle. `depth` is 0 for the mover, 1 for a unit that it pushes, and
  /// so on. Only the mover can pass through units, and nothing passes the table edge or impassable terrain.
  std::function<Response(const Obstacle& obstacle, UnitId unit, int depth)> respond;
  /// On a grid, the cells to enter in place of the line along the heading. Each neighbours the one before.
  std::vector<Cell> route;
  /// Where the heading runs between two lanes of cells, it takes one that meets an enemy, not the clearer.
  bool seeks = false;
  /// On a free table, where the mover sets out from, if a turn or a wheel is to come first.
  std::optional<Pose> from;
  /// On a free table, those who move with it, and so are never in its way.
  std::vector<UnitId> companions;
};

struct Path {
  double distance = 0;              ///< as far as it gets, leaving no overlap
  std::optional<Obstacle> blocker;  ///< unset if the move is complete
  UnitId blocked{};                 ///< who met the blocker: the mover, or a unit that it pushes
  std::vector<UnitId> passed;
  std::vector<Shove> pushed;
  std::vector<Cell> cells;  ///< those entered, on a grid
};

/// Works out a straight move with its passing and pushing, and changes nothing.
Path plan_slide(const Survey& survey, const Slide& slide);

}  // namespace vedette
