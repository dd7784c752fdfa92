#include "report/chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace vedette::text {

std::string percentage(const mpq_class& chance) {
  if (chance == 0) return "0%";
  if (chance == 1) return "100%";
  const mpz_class tenths(chance * 1000 + mpq_class(1, 2));
  if (tenths == 0) return "<0.1%";
  if (tenths == 1000) return ">99.9%";
  return fmt::format("{}.{}%", tenths.get_si() / 10, tenths.get_si() % 10);
}

std::string short_fraction(const mpq_class& chance) {
  constexpr int kLargestDenominator = 9'999'999;
  return chance.get_den() <= kLargestDenominator ? chance.get_str() : "";
}

std::string bar(const mpq_class& chance) {
  constexpr int kColumns = 24;
  constexpr std::array<std::string_view, 8> kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  if (chance == 0) return "";
  const auto eighths = static_cast<size_t>(std::max(1L, std::lround(chance.get_d() * kColumns * 8)));
  std::string drawn;
  for (size_t column = 0; column < eighths / 8; ++column) drawn += "█";
  return drawn.append(kEighths.at(eighths % 8));
}

std::vector<Band> condensed(const std::map<int, mpq_class>& chances) {
  constexpr int kMostBands = 10;
  std::vector<Band> bands;
  if (chances.empty()) return bands;
  const int highest = chances.rbegin()->first;
  int width = 1;
  if (chances.size() > kMostBands + 1) width += (highest - chances.upper_bound(0)->first) / kMostBands;
  const auto band_of = [&](int count) { return count == 0 ? -1 : (highest - count) / width; };
  for (const auto& [count, chance] : chances) {
    if (bands.empty() || band_of(count) != band_of(bands.back().most)) bands.push_back({.least = count});
    bands.back().most = count;
    bands.back().chance += chance;
  }
  std::ranges::reverse(bands);
  return bands;
}

double mean(const std::map<int, mpq_class>& chances) {
  mpq_class weighted;
  mpq_class total;
  for (const auto& [count, chance] : chances) {
    weighted += count * chance;
    total += chance;
  }
  return mpq_class(weighted / total).get_d();
}

}  // namespace vedette::text
