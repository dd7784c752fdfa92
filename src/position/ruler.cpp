#include "position/ruler.hpp"

#include <fmt/core.h>

#include "position/decimal.hpp"
#include "position/toml.hpp"

namespace vedette {
namespace {

/// The short name of a measure, by any of its others. Spreadsheets and phones curl the quote for inches.
std::string short_name(std::string_view measure) {
  static const std::map<std::string, Names> others{
      {"mm", {"millimetre", "millimetres", "millimeter", "millimeters"}},
      {"cm", {"centimetre", "centimetres", "centimeter", "centimeters"}},
      {"m", {"metre", "metres", "meter", "meters"}},
      {"in", {"inch", "inches", "ins", "\"", "''", "\u201D", "\u2033"}},
      {"ft", {"foot", "feet", "'", "\u2019", "\u2032"}},
      {"p", {"pace", "paces"}},
      {"bw", {"base-width", "base-widths"}}};
  std::string word = keyword(measure);
  if (word.ends_with('.')) word.pop_back();
  for (const auto& [name, names] : others) {
    if (is_among(word, names)) return name;
  }
  return word;
}

double to_micrometre(double mm) { return std::round(mm * 1000) / 1000; }

}  // namespace

Ruler::Ruler(const BookFacts& book, const Node& measure)
    : book_(book.name),
      scale_(book.scale),
      measure_(short_name(measure.text())),
      bare_(millimetres_in(measure_, measure.place)) {}

double Ruler::millimetres_in(std::string_view measure, const Place& place) const {
  constexpr double kInch = 25.4;
  const std::vector<std::pair<std::string, double>> measures{{"mm", 1},
                                                             {"cm", 10},
                                                             {"m", 1000},
                                                             {"in", kInch},
                                                             {"ft", 12 * kInch},
                                                             {"p", scale_.pace},
                                                             {"bw", scale_.base_width}};
  for (const auto& [name, mm] : measures) {
    if (name != short_name(measure)) continue;
    if (mm == 0)
      place.fail(fmt::format("the rulebook '{}' does not measure in '{}'; use mm, cm or in", book_, name));
    return mm;
  }
  place.fail(fmt::format("unknown measure '{}'; expected mm, cm, m, in, ft, p (paces) or bw (base widths)",
                         measure));
}

double Ruler::exact_length(const Node& node) const {
  // Past this, as with 1.125 in, nobody means the mark to part thousands.
  constexpr double kWidestTable = 10'000;
  const std::string text = !node.cell.empty()               ? node.cell
                           : node.kind == Node::Kind::kList ? node.spelling
                                                            : node.scalar.text();
  const size_t digits = text.find_last_of("0123456789") + 1;
  const std::string_view measure = trimmed(std::string_view(text).substr(digits));
  const auto* number = node.scalar.as<double>();
  const std::optional<double> count = number != nullptr ? *number : to_decimal(text.substr(0, digits));
  if (!count || std::isnan(*count)) node.must_be("a length, such as 40 or \"2in\"");
  const double each = number != nullptr || measure.empty() ? bare_ : millimetres_in(measure, node.place);
  if (std::abs(*count) * 1000 * each <= kWidestTable)
    refuse_if_grouped(text.substr(0, digits), node.cell.empty() ? "," : ".,", node.place);
  return each == 1 ? *count : to_micrometre(*count * each);
}

double Ruler::length(const Node& node) const {
  const double mm = exact_length(node);
  if (std::abs(mm) > kLongest) node.must_be(fmt::format("a length of {} m at most", kLongest / 1000));
  return Length::from_mm(mm).mm();
}

double Ruler::distance(const Node& node) const {
  const double mm = length(node);
  if (mm < 0) node.must_be("zero or more");
  return mm;
}

Length Ruler::size(const Node& node) const {
  const double mm = length(node);
  if (mm < 1) node.must_be("1 mm or more");
  return Length::from_mm(mm);
}

Vec Ruler::point(const Node& node) const {
  if (node.kind != Node::Kind::kList || node.children.size() != 2) node.must_be("a point, [x, y]");
  return {length(node.children[0]), length(node.children[1])};
}

std::string Ruler::written(double mm) const {
  constexpr int kDecimals = 3;
  std::string bare = tidy(mm / bare_, kDecimals);
  if (Length::from_mm(to_number(bare).value_or(0) * bare_) == Length::from_mm(mm)) return bare;
  return toml_string(tidy(Length::from_mm(mm).mm(), kDecimals) + "mm");
}

Value Ruler::exactly(double mm) const {
  if (bare_ == 1) return mm;
  constexpr double kThousandths = 1000;
  const double bare = std::round(mm / bare_ * kThousandths) / kThousandths;
  return to_micrometre(bare * bare_) == mm ? Value(bare) : with_measure(mm);
}

Value Ruler::with_measure(double mm) { return fmt::format("{}mm", mm); }

std::string Ruler::written(Vec point) const {
  return fmt::format("[{}, {}]", written(point.x), written(point.y));
}

}  // namespace vedette
