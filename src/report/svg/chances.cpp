#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "report/svg/panel.hpp"

namespace vedette::svg {
namespace {

using Style = Row::Style;
using Chances = std::vector<std::pair<std::string, mpq_class>>;

/// Rounding never makes a chance look impossible or certain.
std::string percentage(const mpq_class& chance) {
  const double percent = chance.get_d() * 100;
  if (chance > 0 && percent < 0.1) return "<0.1%";
  if (chance < 1 && percent > 99.9) return ">99.9%";
  return fmt::format("{:.1f}%", percent);
}

Row chance_row(std::string text, const mpq_class& chance, bool exact) {
  constexpr int kLongestDenominator = 9999;
  const bool with_fraction = exact && chance < 1 && chance.get_den() <= kLongestDenominator;
  const std::string figure =
      with_fraction ? chance.get_str() + " · " + percentage(chance) : percentage(chance);
  return {Style::kPlain, std::move(text), figure, chance.get_d()};
}

/// Likeliest first, with the tail of a long list summed.
void add_chances(std::vector<Row>& rows, const std::string& subject, Chances chances, bool exact) {
  constexpr size_t kMostListed = 6;
  std::ranges::stable_sort(chances, std::greater(), &Chances::value_type::second);
  while (chances.size() > kMostListed) {
    const mpq_class last = chances.back().second;
    chances.pop_back();
    chances.back() = {"anything else", chances.back().second + last};
  }
  rows.push_back({Style::kSubject, subject});
  for (const auto& [text, chance] : chances) rows.push_back(chance_row(text, chance, exact));
}

void add_unit(std::vector<Row>& rows, const Unit& unit, const UnitOdds& odds, bool exact) {
  const bool only_holds = odds.fate.size() == 1 && odds.fate.contains(Fate::kHeld) && odds.undecided == 0;
  const bool unhurt = odds.strength.size() == 1 && odds.strength.contains(unit.strength);
  if (only_holds && unhurt) return;
  Chances chances;
  for (const auto& [fate, chance] : odds.fate) chances.emplace_back(name_of(fate, kFateNames), chance);
  if (odds.undecided > 0) chances.emplace_back("undecided", odds.undecided);
  add_chances(rows, unit.profile->name, std::move(chances), exact);
  if (unhurt || unit.strength < 2 || odds.undecided > 0) return;
  double mean = 0;
  for (const auto& [strength, chance] : odds.strength) mean += strength * chance.get_d();
  rows.push_back({Style::kQuiet, odds.strength.size() == 1 ? "strength left" : "strength left, on average",
                  fmt::format("{} of {}", tidy(mean, 1), unit.strength)});
}

}  // namespace

std::vector<Row> odds_rows(const Scene& scene, const Forecast& odds) {
  constexpr size_t kEnoughRows = 30;
  const bool exact = odds.samples == 0;
  std::vector<Row> rows{{Style::kHeading, exact ? "Exact odds" : "Sampled odds"}};
  if (!exact) {
    rows.push_back({Style::kQuiet, fmt::format("{} samples; each chance is within {}%, 95 times in 100",
                                               odds.samples, tidy(odds.interval * 100, 1))});
  }
  bool abridged = false;
  const auto has_room = [&] { return !(abridged = rows.size() >= kEnoughRows); };
  for (const auto& [subject, verdicts] : odds.verdicts) {
    if (has_room()) add_chances(rows, subject, {verdicts.begin(), verdicts.end()}, exact);
  }
  for (size_t i = 0; i < std::min(odds.units.size(), scene.table.units.size()); ++i) {
    if (scene.table.units[i].on_table() && has_room())
      add_unit(rows, scene.table.units[i], odds.units[i], exact);
  }
  if (abridged) rows.push_back({Style::kQuiet, "… the text has the odds of every unit"});
  if (rows.size() == 1) rows.push_back({Style::kPlain, "Every unit holds."});
  return rows;
}

}  // namespace vedette::svg
