#include "report/svg/canvas.hpp"

#include <fmt/core.h>

namespace vedette::svg {
namespace {

std::string pair(Vec point) { return tidy(point.x) + "," + tidy(point.y); }

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"( {}="{}")", name, escaped(value));
}

std::string attribute(std::string_view name, double value) { return attribute(name, tidy(value)); }

std::string extent(Vec corner, Vec size) {
  return attribute("x", corner.x) + attribute("y", corner.y) + attribute("width", size.x) +
         attribute("height", size.y);
}

/// Each side pushed out by the radius, and an arc about each corner.
std::string rounded_path(const Shape& shape) {
  std::string path;
  const size_t count = shape.corners().size();
  const auto outward = [&](size_t i) {
    const Segment side = shape.side(i % count);
    return normalised(turned_right(side.from - side.to)) * shape.radius();
  };
  for (size_t i = 0; i < count; ++i) {
    const Segment side = shape.side(i);
    if (i == 0) path += "M" + pair(side.from + outward(i));
    path += fmt::format("L{0}A{1},{1} 0 0 0 {2}", pair(side.to + outward(i)), tidy(shape.radius()),
                        pair(side.to + outward(i + 1)));
  }
  return path + "Z";
}

/// FNV-1a. An id drawn from the content cannot clash when several pictures share a web page.
uint32_t fingerprint(std::string_view text) {
  uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  return hash;
}

}  // namespace

Shape rectangle(Vec centre, Vec size) {
  return Shape::box({}, {-size.x / 2, size.x / 2}, {-size.y / 2, size.y / 2}).shifted(centre);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

void Canvas::element(std::string_view opening, const Pen& pen) {
  markup_ += fmt::format("<{}{}{}", opening, attribute("class", pen.role), attribute("fill", pen.fill));
  if (pen.stroke != "none") {
    markup_ += attribute("stroke", pen.stroke) + attribute("stroke-width", pen.width) +
               attribute("stroke-dasharray", pen.dashes);
  }
  if (pen.opacity < 1) markup_ += attribute("opacity", pen.opacity);
  markup_ += "/>\n";
}

void Canvas::polygon(std::span<const Vec> points, const Pen& pen) {
  std::string list;
  for (const Vec point : points) list += (list.empty() ? "" : " ") + pair(point);
  element("polygon" + attribute("points", list), pen);
}

void Canvas::shape(const Shape& shape, const Pen& pen) {
  if (shape.radius() == 0) {
    polygon(shape.corners(), pen);
  } else if (shape.corners().size() == 1) {
    const Vec centre = shape.centre();
    element("circle" + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", shape.radius()),
            pen);
  } else {
    element("path" + attribute("d", rounded_path(shape)), pen);
  }
}

void Canvas::box(Vec corner, Vec size, const Pen& pen) { element("rect" + extent(corner, size), pen); }

void Canvas::line(const Segment& line, const Pen& pen) {
  element("line" + attribute("x1", line.from.x) + attribute("y1", line.from.y) + attribute("x2", line.to.x) +
              attribute("y2", line.to.y),
          pen);
}

void Canvas::text(Vec at, std::string_view text, const Font& font, const Setting& setting) {
  // Not every renderer honours dominant-baseline, so the baseline is lowered by hand.
  constexpr double kBaselineDrop = 0.35;
  markup_ += "<text" + attribute("x", at.x) + attribute("y", at.y + font.size * kBaselineDrop) +
             attribute("font-size", font.size) + attribute("fill", font.colour);
  if (font.bold) markup_ += attribute("font-weight", "bold");
  if (font.italic) markup_ += attribute("font-style", "italic");
  if (setting.align != Align::kLeft) {
    markup_ += attribute("text-anchor", setting.align == Align::kCentre ? "middle" : "end");
  }
  if (setting.degrees != 0) {
    markup_ += attribute("transform", fmt::format("rotate({} {})", tidy(setting.degrees), pair(at)));
  }
  if (!setting.halo.empty()) {
    markup_ += attribute("stroke", setting.halo) + R"( stroke-width="3" paint-order="stroke")";
  }
  markup_ += ">" + escaped(text) + "</text>\n";
}

std::string Canvas::pattern(const Canvas& tile, double size, double degrees) {
  const std::string rest =
      fmt::format(R"svg({} patternUnits="userSpaceOnUse" patternTransform="rotate({})">{}</pattern>)svg",
                  extent({}, {size, size}), tidy(degrees), tile.markup_);
  const std::string id = fmt::format("tile-{:08x}", fingerprint(rest));
  const std::string opening = "<pattern" + attribute("id", id);
  if (markup_.find(opening) == std::string::npos) markup_ += opening + rest + "\n";
  return fmt::format("url(#{})", id);
}

void Canvas::insert(const Canvas& other, Vec offset) {
  markup_ += offset == Vec{}
                 ? other.markup_
                 : fmt::format("<g transform=\"translate({})\">\n{}</g>\n", pair(offset), other.markup_);
}

void Canvas::window(const Canvas& other, Vec corner, Vec size) {
  markup_ += fmt::format("<svg{}>\n{}</svg>\n", extent(corner, size), other.markup_);
}

std::string Canvas::document(Vec size, std::string_view title) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(font-family="'DejaVu Sans', Helvetica, Arial, sans-serif" stroke-linejoin="round">)"
      "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"{3}\"/>\n{4}</svg>\n",
      tidy(size.x, 0), tidy(size.y, 0), escaped(title), kPaper, markup_);
}

}  // namespace vedette::svg
