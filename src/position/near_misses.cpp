#include "position/near_misses.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "table/relations.hpp"

namespace vedette {
namespace {

/// A gap of just 2 mm must not count as less because its poses were rounded.
bool is_small(double gap) { return gap < kNearMiss - 0.005; }

/// How far one of the bases is from lying flush, where they touch only at a point.
std::optional<double> gap_when_askew(const Shape& a, const Shape& b) {
  for (const auto& [mine, theirs] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    for (const Vec corner : mine->corners()) {
      const double gap = separation(Shape::circle(corner, 0), *theirs);
      if (!corners_touch(gap) && is_small(gap)) return gap;
    }
  }
  return std::nullopt;
}

bool centred(const Unit& unit, const Unit& other, const Contact& contact) {
  const Segment mine = part_of(unit, contact.mine);
  const Segment theirs = part_of(other, contact.theirs);
  return corners_touch(norm(midpoint(mine.from, mine.to) - midpoint(theirs.from, theirs.to)));
}

}  // namespace

std::vector<double> corner_gaps(const Unit& unit, const Unit& other) {
  std::vector<double> gaps;
  if (unit.profile->round || other.profile->round) return gaps;
  const Shape mine = unit.base();
  const Shape theirs = other.base();
  for (const Vec a : mine.corners()) {
    for (const Vec b : theirs.corners()) gaps.push_back(norm(a - b));
  }
  return gaps;
}

std::optional<std::string> near_miss(const Unit& unit, const Unit& other) {
  const auto misses = [&](std::string_view what, double gap) {
    return fmt::format("'{}' misses {} with '{}' by {} mm; --snap 2mm closes such gaps", unit.profile->id,
                       what, other.profile->id, tidy(gap));
  };
  const auto contact = contact_between(unit, other);
  if (!contact) {
    const double gap = separation(unit.base(), other.base());
    return is_small(gap) ? std::optional(misses("contact", gap)) : std::nullopt;
  }
  const std::vector<double> corners = corner_gaps(unit, other);
  if (corners.empty()) return std::nullopt;
  if (contact->along.length() == 0) {
    if (const auto gap = gap_when_askew(unit.base(), other.base())) return misses("edge contact", *gap);
  }
  const double gap = std::ranges::min(corners);
  if (corners_touch(gap) || !is_small(gap) || centred(unit, other, *contact)) return std::nullopt;
  return misses("corner contact", gap);
}

}  // namespace vedette
