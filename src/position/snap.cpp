#include "position/snap.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "position/near_misses.hpp"
#include "table/relations.hpp"

namespace vedette {
namespace {

/// Enough to hem a base in on every side and corner. It bounds the search in a crowd.
constexpr size_t kMostGuides = 8;

/// What rounding poses to micrometres can make of an exact fit, in mm.
constexpr double kRounding = 0.005;

/// How well a pose sits among the neighbours: greater is better.
struct Fit {
  int touching = 0;
  int aligned = 0;  ///< edges flush and corners met
  int exact = 0;    ///< fits that owe nothing to the tolerance, which would add up along a line of bases
  Length spared;    ///< of the move allowed

  auto operator<=>(const Fit&) const = default;
};

/// The slides along an axis that bring an end of the base level with an end of a guide; and no slide.
std::set<Length> slides_along(Vec axis, const Shape& base, std::span<const Unit> guides, double limit) {
  std::set<Length> slides{Length{}};
  const Interval mine = base.along(axis);
  for (const Unit& guide : guides) {
    const Interval theirs = guide.base().along(axis);
    for (const double slide :
         {theirs.low - mine.high, theirs.high - mine.low, theirs.low - mine.low, theirs.high - mine.high}) {
      if (std::abs(slide) <= limit) slides.insert(Length::from_mm(slide));
    }
  }
  return slides;
}

Angle turn_to_square(const Unit& unit, const Unit& guide) {
  const int32_t apart = (guide.pose.facing - unit.pose.facing).microdegrees();
  return Angle::from_degrees(std::remainder(apart, 90.0 * Angle::kDegree) / Angle::kDegree);
}

/// The unit as it is, and turned about its centre to lie square with each guide.
std::vector<Pose> squared_up(const Unit& unit, std::span<const Unit> guides) {
  std::vector<Pose> poses{unit.pose};
  for (const Unit& guide : guides) {
    if (unit.profile->round || guide.profile->round) continue;
    const Pose pose = unit.pose.turned_about(unit.base().centre(), turn_to_square(unit, guide));
    if (std::ranges::find(poses, pose.facing, &Pose::facing) == poses.end()) poses.push_back(pose);
  }
  return poses;
}

/// The pose moved straight to or from the guide until they just touch, where either base is round.
Pose rolled_up(const Unit& unit, const Unit& guide) {
  const Shape mine = unit.base();
  const Shape theirs = guide.base();
  const Segment way = shortest_line(mine.grown(-mine.radius()), theirs.grown(-theirs.radius()));
  if (way.length() == 0) return unit.pose;
  return unit.pose.shifted(normalised(way.to - way.from) * separation(mine, theirs));
}

std::vector<Pose> candidates(const Unit& unit, std::span<const Unit> guides, double limit) {
  std::vector<Pose> poses;
  for (const Pose& square : squared_up(unit, guides)) {
    const Shape base = unit.base_at(square);
    const Vec ahead = square.facing.direction();
    const std::set<Length> sideways = slides_along(turned_right(ahead), base, guides, limit);
    for (const Length y : slides_along(ahead, base, guides, limit)) {
      for (const Length x : sideways)
        poses.push_back(square.shifted(rotated({x.mm(), y.mm()}, square.facing)));
    }
  }
  for (const Unit& guide : guides) {
    if (unit.profile->round || guide.profile->round) poses.push_back(rolled_up(unit, guide));
  }
  return poses;
}

/// Nothing if the unit cannot stand there.
std::optional<Fit> fit_of(const Unit& unit, const std::vector<Unit>& neighbours, const Ground& ground) {
  const Shape base = unit.base();
  if (!ground.holds(base) || going_under(ground, base) == "impassable") return std::nullopt;
  Fit fit;
  for (const Unit& other : neighbours) {
    if (overlaps(base, other.base())) return std::nullopt;
    const auto contact = contact_between(unit, other);
    if (!contact) continue;
    ++fit.touching;
    if (contact->along.length() > 0) ++fit.aligned;
    if (std::abs(separation(base, other.base())) < kRounding) ++fit.exact;
    if (contact->along.length() > 0 && turn_to_square(unit, other) == Angle()) ++fit.exact;
    for (const double gap : corner_gaps(unit, other)) {
      if (corners_touch(gap)) ++fit.aligned;
      if (gap < kRounding) ++fit.exact;
    }
  }
  return fit;
}

}  // namespace

double furthest_corner_move(const Unit& unit, const Pose& to) {
  const Shape before = unit.base();
  const Shape after = unit.base_at(to);
  double furthest = 0;
  for (size_t i = 0; i < before.corners().size(); ++i) {
    furthest = std::max(furthest, norm(after.corners()[i] - before.corners()[i]));
  }
  return furthest;
}

Pose snapped(const Unit& unit, const std::vector<Unit>& neighbours, const Ground& ground, double limit) {
  const double allowed = limit + kRounding;
  const std::span guides(neighbours.data(), std::min(neighbours.size(), kMostGuides));
  Pose best = unit.pose;
  Fit best_fit;
  Unit moved = unit;
  for (const Pose& pose : candidates(unit, guides, allowed)) {
    const double move = furthest_corner_move(unit, pose);
    if (move > allowed) continue;
    moved.pose = pose;
    std::optional<Fit> fit = fit_of(moved, neighbours, ground);
    if (!fit || fit->touching == 0) continue;
    fit->spared = Length::from_mm(allowed - move);
    if (*fit > best_fit) {
      best = pose;
      best_fit = *fit;
    }
  }
  const std::optional<Fit> as_it_is = fit_of(unit, neighbours, ground);
  const bool gains_nothing =
      as_it_is && as_it_is->touching == best_fit.touching && as_it_is->aligned == best_fit.aligned;
  return gains_nothing ? unit.pose : best;
}

}  // namespace vedette
