#include "report/svg/map.hpp"

namespace vedette::svg {
namespace {

double unit_in_mm(const Scale& scale) {
  if (scale.shown_in == "cm") return 10;
  if (scale.shown_in == "in") return 25.4;
  return scale.shown_in == "p" && scale.pace > 0 ? scale.pace : 1;
}

struct RoundNumber {
  double value;
  int parts;  ///< into which it divides evenly
};

/// The greatest of 1, 2, 5, 10, 20... that is no more than `most`.
RoundNumber round_number(double most) {
  const double power = std::pow(10, std::floor(std::log10(most)));
  if (5 * power <= most) return {5 * power, 5};
  return 2 * power <= most ? RoundNumber{2 * power, 4} : RoundNumber{power, 2};
}

}  // namespace

double draw_scale_bar(Canvas& canvas, Vec corner, const Scale& scale, double zoom) {
  constexpr double kLongestBar = 200;
  constexpr double kHeight = 24;
  constexpr double kThickness = 5;
  const double unit = unit_in_mm(scale);
  const auto [count, parts] = round_number(kLongestBar / zoom / unit);
  const double length = count * unit * zoom;
  const Vec start = corner + Vec{0, (kHeight - kThickness) / 2};
  for (int part = 0; part < parts; part += 2) {
    canvas.box(start + Vec{length * part / parts, 0}, {length / parts, kThickness}, {.fill = kInk});
  }
  canvas.box(start, {length, kThickness}, {.role = "scale-bar", .stroke = kInk});
  canvas.text(corner + Vec{length + 8, kHeight / 2}, scale.show(count * unit), {.size = 11});
  return kHeight;
}

}  // namespace vedette::svg
