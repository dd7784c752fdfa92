#pragma once

#include <vector>

#include "geometry/shape.hpp"

namespace vedette::svg {

/// The least upright rectangle that holds them all.
Shape bounds_of(std::span<const Shape> shapes);

/// The part of the table that is shown, and where it falls on the map: millimetres in, pixels out.
class View {
 public:
  /// The map is of one usual width, but grows, within bounds, to reach `wanted_zoom`.
  explicit View(std::span<const Shape> focus, double wanted_zoom = 0);

  [[nodiscard]] Vec size() const { return size_; }
  /// Pixels to the millimetre.
  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] Vec operator()(Vec point) const;
  [[nodiscard]] Segment operator()(const Segment& line) const {
    return {(*this)(line.from), (*this)(line.to)};
  }
  [[nodiscard]] Shape operator()(const Shape& shape) const;
  [[nodiscard]] std::vector<Vec> operator()(std::span<const Vec> points) const;

  /// Whether any of a shape in pixels is on the map, and whether all of it is.
  [[nodiscard]] bool shows(const Shape& shape) const;
  [[nodiscard]] bool holds(const Shape& shape) const;

 private:
  Vec centre_;
  Vec size_;
  double zoom_ = 1;
};

}  // namespace vedette::svg
