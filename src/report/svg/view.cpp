#include "report/svg/view.hpp"

#include <algorithm>

#include "report/svg/canvas.hpp"

namespace vedette::svg {
namespace {

constexpr Vec kRight{1, 0};
constexpr Vec kUp{0, 1};

double length_of(Interval span) { return span.high - span.low; }

}  // namespace

Shape bounds_of(std::span<const Shape> shapes) {
  const auto shadow = [&](Vec axis) {
    Interval all = shapes.front().along(axis);
    for (const Shape& shape : shapes) {
      const Interval one = shape.along(axis);
      all = {std::min(all.low, one.low), std::max(all.high, one.high)};
    }
    return all;
  };
  return Shape::box({}, shadow(kRight), shadow(kUp));
}

View::View(std::span<const Shape> focus, double wanted_zoom) {
  constexpr Vec kRoomForLabels{150, 120};
  constexpr Vec kSmallest{640, 300};
  constexpr Vec kUsual{640, 620};
  constexpr Vec kLargest{1560, 1300};
  constexpr double kMostZoom = 4.5;
  const Shape bounds = bounds_of(focus);
  const Vec span{std::max(1.0, length_of(bounds.along(kRight))), std::max(1.0, length_of(bounds.along(kUp)))};
  const auto zoom_to_fill = [&](Vec size) {
    return std::min({kMostZoom, (size.x - kRoomForLabels.x) / span.x, (size.y - kRoomForLabels.y) / span.y});
  };
  centre_ = bounds.centre();
  zoom_ = std::clamp(wanted_zoom, zoom_to_fill(kUsual), zoom_to_fill(kLargest));
  const Vec needed = span * zoom_ + kRoomForLabels;
  size_ = {std::round(std::max(kSmallest.x, needed.x)), std::round(std::max(kSmallest.y, needed.y))};
}

Vec View::operator()(Vec point) const {
  return size_ * 0.5 + Vec{point.x - centre_.x, centre_.y - point.y} * zoom_;
}

Shape View::operator()(const Shape& shape) const {
  return Shape::hull((*this)(shape.corners()), shape.radius() * zoom_);
}

std::vector<Vec> View::operator()(std::span<const Vec> points) const {
  std::vector<Vec> shown;
  shown.reserve(points.size());
  for (const Vec point : points) shown.push_back((*this)(point));
  return shown;
}

bool View::shows(const Shape& shape) const { return meets(shape, rectangle(size_ * 0.5, size_)); }

bool View::holds(const Shape& shape) const {
  const auto within = [](Interval span, double size) { return span.low >= 0 && span.high <= size; };
  return within(shape.along(kRight), size_.x) && within(shape.along(kUp), size_.y);
}

}  // namespace vedette::svg
