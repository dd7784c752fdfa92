#include "geometry/clipping.hpp"

#include <algorithm>

namespace vedette {

double length_inside(const Outline& outline, const Segment& line) {
  const Vec run = line.to - line.from;
  std::vector<double> cuts{0, 1};  // as shares of the line
  for (size_t i = 0; i < outline.points.size(); ++i) {
    const Segment side = outline.side(i);
    if (const double slant = cross(run, side.to - side.from); slant != 0)
      cuts.push_back(std::clamp(cross(side.from - line.from, side.to - side.from) / slant, 0.0, 1.0));
  }
  std::ranges::sort(cuts);
  double share = 0;
  for (size_t i = 1; i < cuts.size(); ++i) {
    const Vec middle = line.from + run * ((cuts[i - 1] + cuts[i]) / 2);
    if (cuts[i] > cuts[i - 1] && outline.depth_at(middle) > 0) share += cuts[i] - cuts[i - 1];
  }
  return share * line.length();
}

}  // namespace vedette
