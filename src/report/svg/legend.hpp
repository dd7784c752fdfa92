#pragma once

#include "report/svg/canvas.hpp"

namespace vedette::svg {

/// The key to a map. Whatever draws a symbol enters it here, so the key has only what is shown.
class Legend {
 public:
  /// A sample is drawn about the origin, in a box of this size.
  static constexpr Vec kSampleSize{26, 14};
  static constexpr Segment kSampleLine{{-13, 0}, {13, 0}};
  static Shape sample_box() { return rectangle({}, kSampleSize); }

  /// Does nothing if that meaning is there already.
  void add(std::string_view meaning, const Canvas& sample);
  void add(std::string_view meaning, const Pen& pen_of_box);

  /// Lays the entries out in rows, and returns the height taken.
  double draw(Canvas& canvas, Vec corner, double width) const;

 private:
  std::vector<std::pair<std::string, Canvas>> entries_;
};

}  // namespace vedette::svg
