#include "table/moves.hpp"

#include <algorithm>

#include "geometry/sweep.hpp"
#include "table/cells.hpp"
#include "table/spatial_index.hpp"

namespace vedette {
namespace {

using Kind = Obstacle::Kind;

double ahead(double mm) { return std::max(0.0, settled(mm)); }

void sort_nearest_first(std::vector<Obstacle>& obstacles) {
  // Ties keep the order in which they were found, without the buffer that a stable sort allocates.
  std::ranges::sort(obstacles, {}, [](const Obstacle& obstacle) {
    return std::tuple(std::abs(obstacle.at), obstacle.kind, obstacle.index);
  });
}

std::array<Vec, 4> rim_of(const Ground& ground) {
  const double width = ground.width.mm();
  const double depth = ground.depth.mm();
  return {{{0, 0}, {0, depth}, {width, depth}, {width, 0}}};
}

/// Adds the terrain and the table edge, given where the base first meets any one side of an outline.
/// The base stays within `bounds`.
template <typename MeetsSide>
void add_outlines(std::vector<Obstacle>& obstacles, const Survey& survey, const Shape& base,
                  const Box& bounds, MeetsSide meets_side) {
  const auto add = [&](std::span<const Vec> points, Kind kind, size_t index) {
    std::optional<double> first;
    for (size_t i = 0; i < points.size(); ++i) {
      const Segment side{points[i], points[i + 1 == points.size() ? 0 : i + 1]};
      if (!bounds.meets(Box::of(side))) continue;
      const std::optional<double> at = meets_side(Shape::line(side));
      if (at && (!first || std::abs(*at) < std::abs(*first))) first = at;
    }
    if (first) obstacles.push_back({kind, index, *first});
  };
  for_each_feature_near(survey, bounds, [&](size_t index, const Terrain& feature) {
    if (survey.ground().is_in(base, feature)) {
      obstacles.push_back({Kind::kTerrain, index, 0, 0, true});
    } else {
      add(feature.outline.points, Kind::kTerrain, index);
    }
  });
  add(rim_of(survey.ground()), Kind::kTableEdge, 0);
}

/// The box that anything which the shape overlaps must meet. It leaves out neighbours that only touch.
Box core_of(const Shape& shape) { return Box::of(shape).grown(-kGraze / 4); }

class SlidePlanner {
 public:
  SlidePlanner(const Survey& survey, const Slide& slide) : survey_(survey), slide_(slide) {}

  Path plan() {
    double wanted = slide_.distance;
    explore(wanted);
    while (slide_.until_clear && !path_.blocker) {
      const Obstacle* around = passing_at(wanted);
      if (around == nullptr) break;
      wanted = around->clear;
      explore(wanted);
    }
    while (const Obstacle* around = passing_at(path_.distance)) stop_at(around->at, *around, slide_.mover);
    for (const Obstacle& unit : passing_) {
      if (unit.at + kTolerance < path_.distance) path_.passed.push_back(unit_id(unit.index));
    }
    for (const Moving& moving : movers_) {
      if (moving.depth > 0 && moving.slack < path_.distance) {
        path_.pushed.push_back({moving.unit, path_.distance - moving.slack});
      }
    }
    return path_;
  }

 private:
  /// A unit that starts to move once the mover has gone `slack`.
  struct Moving {
    UnitId unit;
    double slack;
    int depth;
  };

  /// Follows the pushes in the order in which they would begin.
  void explore(double wanted) {
    path_ = {.distance = wanted};
    passing_.clear();
    movers_.clear();
    std::vector<Moving> waiting{{slide_.mover, 0, 0}};
    while (!waiting.empty()) {
      const auto first = std::ranges::min_element(waiting, {}, &Moving::slack);
      const Moving moving = *first;
      waiting.erase(first);
      if (std::ranges::find(movers_, moving.unit, &Moving::unit) != movers_.end()) continue;
      movers_.push_back(moving);
      follow(moving, wanted, waiting);
    }
  }

  void follow(const Moving& moving, double wanted, std::vector<Moving>& waiting) {
    const Shape base = moving.depth == 0 ? first_base() : survey_.base(moving.unit);
    for (const Obstacle& obstacle :
         obstacles_along(survey_, moving.unit, base, slide_.heading, wanted - moving.slack)) {
      if (is_companion(obstacle, moving)) continue;
      const double at = moving.slack + obstacle.at;
      if (path_.blocker && at >= path_.distance) break;
      const Response response = response_to(obstacle, moving);
      if (response == Response::kStop) {
        stop_at(at, obstacle, moving.unit);
      } else if (obstacle.kind == Kind::kUnit && response == Response::kPass) {
        passing_.push_back(obstacle);
      } else if (obstacle.kind == Kind::kUnit) {
        waiting.push_back({unit_id(obstacle.index), at, moving.depth + 1});
      }
    }
  }

  [[nodiscard]] Shape first_base() const {
    return slide_.from ? survey_.unit(slide_.mover).base_at(*slide_.from) : survey_.base(slide_.mover);
  }

  [[nodiscard]] bool is_companion(const Obstacle& obstacle, const Moving& moving) const {
    return obstacle.kind == Kind::kUnit && moving.depth == 0 &&
           std::ranges::count(slide_.companions, unit_id(obstacle.index)) > 0;
  }

  [[nodiscard]] Response response_to(const Obstacle& obstacle, const Moving& moving) const {
    if (obstacle.kind == Kind::kTableEdge) return Response::kStop;
    if (obstacle.kind == Kind::kTerrain && survey_.ground().terrain[obstacle.index].impassable())
      return Response::kStop;
    const Response response = slide_.respond(obstacle, moving.unit, moving.depth);
    if (obstacle.kind == Kind::kTerrain || moving.depth == 0) return response;
    const bool being_passed = std::ranges::find(passing_, obstacle.index, &Obstacle::index) != passing_.end();
    return response == Response::kPush && !being_passed ? response : Response::kStop;
  }

  void stop_at(double distance, const Obstacle& blocker, UnitId blocked) {
    path_.distance = distance;
    path_.blocker = blocker;
    path_.blocked = blocked;
  }

  /// A unit that the mover would be inside if it ended there.
  [[nodiscard]] const Obstacle* passing_at(double distance) const {
    const Shape base = first_base().shifted(slide_.heading.direction() * distance);
    const auto around = std::ranges::find_if(passing_, [&](const Obstacle& unit) {
      return unit.at < distance && distance < unit.clear &&
             separation(base, survey_.found(unit_id(unit.index)).base()) < -kGraze;
    });
    return around == passing_.end() ? nullptr : &*around;
  }

  const Survey& survey_;
  const Slide& slide_;
  Path path_;
  std::vector<Obstacle> passing_;
  std::vector<Moving> movers_;
};

}  // namespace

std::string name_of(const Obstacle& obstacle, const Survey& survey) {
  if (obstacle.kind == Kind::kTableEdge) return "the table edge";
  if (obstacle.kind == Kind::kUnit) return survey.identity(unit_id(obstacle.index)).name;
  const Terrain& feature = survey.ground().terrain[obstacle.index];
  return feature.name == feature.kind ? "the " + feature.kind : feature.name;
}

std::vector<Obstacle> obstacles_along(const Survey& survey, UnitId mover, const Shape& base, Angle heading,
                                      double distance) {
  const Vec direction = heading.direction();
  const auto crossing_of = [&](const Shape& shape) {
    const std::optional<Crossing> crossing = slide_crossing(base, direction, shape);
    return crossing && crossing->overlaps < distance ? crossing : std::nullopt;
  };
  std::vector<Obstacle> obstacles;
  const Vec step = direction * distance;
  if (Footprint* footprint = survey.footprint()) footprint->read(base.swept(step));
  const Box bounds = core_of(base).swept(step);
  for_each_base_near(survey, bounds, [&](UnitId other, const Shape& its_base) {
    if (other == mover) return;
    if (const auto crossing = crossing_of(its_base)) {
      obstacles.push_back({Kind::kUnit, index_of(other), ahead(crossing->touches), ahead(crossing->clear)});
    }
  });
  add_outlines(obstacles, survey, base, bounds, [&](const Shape& side) {
    const auto crossing = crossing_of(side);
    return crossing ? std::optional(ahead(crossing->touches)) : std::nullopt;
  });
  sort_nearest_first(obstacles);
  return obstacles;
}

std::vector<Obstacle> obstacles_around(const Survey& survey, UnitId mover, const Shape& base, Vec pivot,
                                       double degrees) {
  const auto limit = [&](const Shape& shape) { return turn_limit(base, pivot, degrees, shape); };
  std::vector<Obstacle> obstacles;
  const Shape bounds = Shape::circle(pivot, norm(base.centre() - pivot) + base.reach());
  for (const UnitId other : survey.meeting(bounds)) {
    if (other == mover) continue;
    if (const auto at = limit(survey.found(other).base()))
      obstacles.push_back({Kind::kUnit, index_of(other), *at});
  }
  add_outlines(obstacles, survey, base, Box::of(bounds), limit);
  sort_nearest_first(obstacles);
  return obstacles;
}

std::optional<Obstacle> obstacle_under(const Survey& survey, UnitId mover, const Shape& base) {
  const Ground& ground = survey.ground();
  if (ground.grid) return obstacle_in(survey, mover, ground.grid->cell_at(base.centre()));
  if (!ground.holds(base)) return Obstacle{Kind::kTableEdge};
  if (Footprint* footprint = survey.footprint()) footprint->read(base);
  const Box bounds = core_of(base);
  std::optional<Obstacle> first;
  for_each_base_near(survey, bounds, [&](UnitId other, const Shape& its_base) {
    if (!first && other != mover && overlaps(base, its_base)) first = Obstacle{Kind::kUnit, index_of(other)};
  });
  for_each_feature_near(survey, bounds, [&](size_t index, const Terrain& feature) {
    if (!first && feature.impassable() && feature.outline.overlaps(base))
      first = Obstacle{Kind::kTerrain, index};
  });
  return first;
}

Path plan_slide(const Survey& survey, const Slide& slide) {
  return survey.ground().grid ? plan_steps(survey, slide) : SlidePlanner(survey, slide).plan();
}

}  // namespace vedette
