#include "report/svg/legend.hpp"

#include <algorithm>

namespace vedette::svg {

void Legend::add(std::string_view meaning, const Canvas& sample) {
  const bool known = std::ranges::any_of(entries_, [&](const auto& entry) { return entry.first == meaning; });
  if (!known) entries_.emplace_back(meaning, sample);
}

void Legend::add(std::string_view meaning, const Pen& pen_of_box) {
  Canvas sample;
  sample.shape(sample_box(), pen_of_box);
  add(meaning, sample);
}

double Legend::draw(Canvas& canvas, Vec corner, double width) const {
  constexpr Font kFont{.size = 11};
  constexpr double kRowHeight = 22;
  constexpr double kTextStart = kSampleSize.x + 6;
  constexpr double kGap = 16;
  Vec at{0, kRowHeight / 2};
  for (const auto& [meaning, sample] : entries_) {
    const std::string text = shortened(meaning, kFont, width / 3);
    const double length = kTextStart + text_width(text, kFont);
    if (at.x + length > width) at = {0, at.y + kRowHeight};
    canvas.insert(sample, corner + at + Vec{kSampleSize.x / 2, 0});
    canvas.text(corner + at + Vec{kTextStart, 0}, text, kFont);
    at.x += length + kGap;
  }
  return at.y + kRowHeight / 2;
}

}  // namespace vedette::svg
