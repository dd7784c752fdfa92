#pragma once

#include "base/words.hpp"

namespace vedette::svg {

struct Font {
  double size = 12;  ///< in pixels
  bool bold = false;
  bool italic = false;
  std::string_view colour = "#22201c";

  [[nodiscard]] double line_height() const { return size * 1.25; }
};

/// No less than the text takes in DejaVu Sans. The other common sans fonts are narrower, so they fit too.
double text_width(std::string_view text, const Font& font);

/// Printable text, cut with an ellipsis if it is wider than `width`.
std::string shortened(std::string_view text, const Font& font, double width);

/// Printable lines no wider than `width`; the last is shortened if `most_lines` do not hold it all.
Names wrapped(std::string_view text, const Font& font, double width, size_t most_lines);

/// Those that are not empty, with commas between.
std::string joined(const Names& parts);

}  // namespace vedette::svg
