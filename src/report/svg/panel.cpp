#include "report/svg/panel.hpp"

#include <algorithm>

namespace vedette::svg {
namespace {

using Style = Row::Style;

constexpr double kIndent = 10;
constexpr Pen kRule{.stroke = "#b9b4a8", .width = 0.8};

Font font_of(Style style) {
  switch (style) {
    case Style::kHeading: return {.size = 13, .bold = true};
    case Style::kRefusal: return {.size = 12, .bold = true, .colour = kAlarm};
    case Style::kQuiet: return {.size = 10.5, .colour = kFaintInk};
    case Style::kPlain: return {.size = 11.5};
    default: return {.size = 11.5, .bold = true};
  }
}

double space_above(Style style) {
  switch (style) {
    case Style::kHeading: return 14;
    case Style::kSubject:
    case Style::kResult:
    case Style::kRefusal: return 8;
    default: return 3;
  }
}

/// Returns the height taken.
double draw_row(Canvas& canvas, Vec corner, const Row& row) {
  constexpr double kBar = 4;
  const Font font = font_of(row.style);
  const double indent = row.figure.empty() ? 0 : kIndent;
  const double room =
      kPanelWidth - indent - (row.figure.empty() ? 0 : text_width(row.figure, font) + kIndent);
  const auto rule_at = [&](double y) {
    canvas.line({corner + Vec{indent, y}, corner + Vec{kPanelWidth, y}}, kRule);
  };
  if (row.style == Style::kTotal) rule_at(-1);
  if (!row.figure.empty()) {
    canvas.text(corner + Vec{kPanelWidth, font.line_height() / 2}, row.figure, font,
                {.align = Align::kRight});
  }
  double height = 0;
  for (const std::string& line : wrapped(row.text, font, room, row.style == Style::kRefusal ? 12 : 4)) {
    canvas.text(corner + Vec{indent, height + font.line_height() / 2}, line, font);
    height += font.line_height();
  }
  if (row.style == Style::kHeading) rule_at(height += 3);
  if (!row.share) return height;
  const Vec start = corner + Vec{indent, height + 1};
  canvas.box(start, {kPanelWidth - indent, kBar}, {.fill = "#e9e6dc"});
  canvas.box(start, {(kPanelWidth - indent) * *row.share, kBar}, {.role = "chance", .fill = "#4a463f"});
  return height + kBar + 2;
}

}  // namespace

double draw_panel(Canvas& canvas, Vec corner, std::span<const Row> rows) {
  double height = 0;
  for (const Row& row : rows) {
    if (height > 0) height += space_above(row.style);
    height += draw_row(canvas, corner + Vec{0, height}, row);
  }
  return height;
}

}  // namespace vedette::svg
