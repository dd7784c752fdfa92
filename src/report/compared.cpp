#include "report/compared.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace vedette {

const Trial* ComparedRow::measured_against() const {
  return trial.ruled() && baseline && baseline->ruled() ? &*baseline : nullptr;
}

Names ComparedRow::notes() const {
  Names notes;
  if (!trial.ruled()) return notes;
  if (in_use) notes.emplace_back("Already among the position's rules");
  if (no_difference) notes.emplace_back("Makes no difference to these odds");
  if (!brought.empty()) notes.push_back("Brings in " + listed(brought, "and"));
  if (!trial.replaced.empty()) notes.push_back("In place of the position's " + listed(trial.replaced, "and"));
  notes.insert(notes.end(), trial.remarks.begin(), trial.remarks.end());
  if (trial.sampled() || (baseline && baseline->sampled())) {
    const double interval =
        std::max(trial.foreseen.forecast.interval, baseline ? baseline->foreseen.forecast.interval : 0);
    notes.push_back(
        fmt::format("Sampled, so within {} points, 95 times in 100", tidy(std::ceil(interval * 1000) / 10)));
  }
  if (baseline && !baseline->ruled()) notes.push_back(fmt::format("No baseline ({})", baseline->skipped));
  return notes;
}

std::vector<const ComparedRow*> Compared::ruled() const {
  std::vector<const ComparedRow*> found;
  if (plain) found.push_back(&*plain);
  for (const ComparedRow& row : rows) {
    if (row.trial.ruled()) found.push_back(&row);
  }
  return found;
}

Names Compared::sides() const {
  const auto all = ruled();
  return all.empty() ? Names() : keys_of(all.front()->trial.sides);
}

std::vector<SummaryFigure> Compared::figures() const {
  const auto advances = [](const Trial& trial) {
    return std::ranges::any_of(trial.sides, [](const auto& side) { return side.second.advances != 0; });
  };
  const auto either_advances = [&](const ComparedRow* row) {
    return advances(row->trial) || (row->baseline && advances(*row->baseline));
  };
  std::vector<SummaryFigure> shown(kSummaryFigures.begin(), kSummaryFigures.end());
  // Melees are judged by the harm that they do, and the column would cost the table its fit on a page.
  if (slot == "melee" || std::ranges::none_of(ruled(), either_advances)) {
    std::erase_if(shown, [](const SummaryFigure& figure) { return figure.of == &OddsSummary::advances; });
  }
  return shown;
}

std::string Compared::subtitle() const {
  if (rules.empty()) return "Under each rulebook.";
  return fmt::format("Rules: {}, with each {}mechanic swapped in.", rules, slot.empty() ? "" : slot + " ");
}

std::string whole_percentage(const mpq_class& share) {
  const long points = std::lround(mpq_class(share * 100).get_d());
  if (points == 0 && share > 0) return "<1%";
  if (points == 100 && share < 1) return ">99%";
  return fmt::format("{}%", points);
}

std::string change_in_points(const mpq_class& change) {
  const long points = std::lround(mpq_class(change * 100).get_d());
  return points == 0 ? "" : fmt::format("{:+}", points);
}

}  // namespace vedette
