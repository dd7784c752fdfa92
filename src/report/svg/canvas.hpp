#pragma once

#include "geometry/shape.hpp"
#include "report/svg/lettering.hpp"

namespace vedette::svg {

constexpr std::string_view kInk = "#22201c";
constexpr std::string_view kFaintInk = "#66615a";
constexpr std::string_view kAlarm = "#b3120f";
constexpr std::string_view kPaper = "#ffffff";
constexpr std::string_view kCloth = "#f7f4e9";

struct Pen {
  std::string_view role = {};  ///< the element's class, by which a style sheet or a test can find it
  std::string_view fill = "none";
  std::string_view stroke = "none";
  double width = 1;
  std::string_view dashes = {};
  double opacity = 1;
};

enum class Align : uint8_t { kLeft, kCentre, kRight };

struct Setting {
  Align align = Align::kLeft;
  double degrees = 0;          ///< clockwise
  std::string_view halo = {};  ///< the colour of a rim that keeps the letters clear of what is under them
};

/// An upright rectangle, by its middle.
Shape rectangle(Vec centre, Vec size);

/// Any text, made safe for an element or an attribute.
std::string escaped(std::string_view text);

/// SVG elements in the order drawn. Positions are pixels, with y down the page.
class Canvas {
 public:
  void polygon(std::span<const Vec> points, const Pen& pen);
  void shape(const Shape& shape, const Pen& pen);
  void box(Vec corner, Vec size, const Pen& pen);
  void line(const Segment& line, const Pen& pen);
  /// `at` is half way up the letters.
  void text(Vec at, std::string_view text, const Font& font, const Setting& setting = {});
  /// Defines a square tile, repeated at an angle, and returns the fill that paints with it.
  std::string pattern(const Canvas& tile, double size, double degrees);
  void insert(const Canvas& other, Vec offset = {});
  /// Inserts another canvas, cut to a rectangle.
  void window(const Canvas& other, Vec corner, Vec size);

  [[nodiscard]] std::string document(Vec size, std::string_view title) const;

 private:
  void element(std::string_view opening, const Pen& pen);

  std::string markup_;
};

}  // namespace vedette::svg
