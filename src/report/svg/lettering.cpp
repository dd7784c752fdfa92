#include "report/svg/lettering.hpp"

#include <algorithm>
#include <array>

namespace vedette::svg {
namespace {

constexpr std::string_view kEllipsis = "…";

/// The first character of valid UTF-8.
std::string_view first_character(std::string_view text) {
  size_t bytes = 1;
  while (bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) ++bytes;
  return text.substr(0, bytes);
}

/// As a share of the font's size.
double advance_of(std::string_view character) {
  constexpr std::array<std::pair<std::string_view, double>, 6> kAdvances{{
      {"'ijlIJ ,.", 0.32},
      {"/:;\\|f-()[]t!r", 0.41},
      {"\"*_`sz?cL", 0.56},
      {"FkvxyPTYaoeESbdghnpqu$0123456789{}", 0.64},
      {"KAVBRXZCUHN", 0.75},
      {"DG&OQw#+<=>^~M", 0.86},
  }};
  for (const auto& [characters, advance] : kAdvances) {
    if (characters.find(character) != std::string_view::npos) return advance;
  }
  if (character.size() == 2) return 0.85;  // accented Latin, Greek and Cyrillic
  return display_width(character) == 2 ? 1.2 : 1;
}

/// How many bytes of the text fit in `width`.
size_t fitting(std::string_view text, const Font& font, double width) {
  size_t bytes = 0;
  while (bytes < text.size()) {
    const std::string_view character = first_character(text.substr(bytes));
    width -= text_width(character, font);
    if (width < 0) break;
    bytes += character.size();
  }
  return bytes;
}

}  // namespace

double text_width(std::string_view text, const Font& font) {
  constexpr double kBolder = 1.13;
  double width = 0;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    width += advance_of(character);
    text.remove_prefix(character.size());
  }
  return width * font.size * (font.bold ? kBolder : 1);
}

std::string shortened(std::string_view text, const Font& font, double width) {
  std::string shown = printable(text);
  if (text_width(shown, font) <= width) return shown;
  shown.resize(fitting(shown, font, width - text_width(kEllipsis, font)));
  return shown.append(kEllipsis);
}

Names wrapped(std::string_view text, const Font& font, double width, size_t most_lines) {
  const std::string shown = printable(text);
  std::string_view rest = trimmed(shown);
  Names lines;
  while (lines.size() + 1 < most_lines && text_width(rest, font) > width) {
    const size_t room = fitting(rest, font, width);
    const size_t end = std::min(rest.rfind(' ', room), room);
    lines.emplace_back(rest.substr(0, end));
    rest = trimmed(rest.substr(end));
  }
  lines.push_back(shortened(rest, font, width));
  return lines;
}

std::string joined(const Names& parts) {
  std::string text;
  for (const std::string& part : parts) {
    if (!part.empty()) text += (text.empty() ? "" : ", ") + part;
  }
  return text;
}

}  // namespace vedette::svg
