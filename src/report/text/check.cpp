#include <fmt/core.h>

#include "base/lists.hpp"
#include "position/position_file.hpp"
#include "report/checked.hpp"
#include "report/text/page.hpp"

namespace vedette {
namespace text {
namespace {

const Names kTitles{"Error",
                    "Hidden state",
                    "Runaway loop",
                    "Refused after the dice",
                    "Overlapping bases",
                    "False odds",
                    "The next position is lost"};

std::string number_of(size_t count, std::string_view one) {
  return counted(static_cast<long long>(count), one, std::string(one) + "s");
}

void write_fault(Page& page, const Fault& fault, const std::string& saved) {
  page.heading(name_of(fault.kind, kTitles),
               fault.times > 1 ? fmt::format("(met {} times)", fault.times) : "");
  page.line(1, {{fault.message, Ink::kBad}});
  if (!fault.setup) return;
  if (!fault.dice.empty()) page.line(1, {{"Dice:"}, {join(fault.dice, ","), Ink::kDice}});
  page.line(1, {{"To see it:"}, {fault.command(saved.empty() ? "POSITION" : saved), Ink::kStrong}});
  if (!saved.empty()) return;
  for (const std::string& line : split(write_position(*fault.setup, {}), '\n')) {
    if (!line.empty()) page.line(2, {{line, Ink::kFaint}});
  }
}

void write_counts(Page& page, const Checked& checked) {
  page.heading("Trials", fmt::format("(in {}, with seed {})", checked.rules, checked.seed));
  page.line(1, {{fmt::format("{} led to {}, of which {} had exact odds to compare with play.",
                             number_of(checked.trials, "random position"),
                             number_of(checked.actions, "legal action"), checked.exact)}});
  for (const Reach& reach : checked.reach) {
    const std::string changed =
        reach.changed ? fmt::format(", and it changed a ruling in {}", *reach.changed) : "";
    page.line(1, {{fmt::format("{} reached {}{}.", number_of(reach.reached, "trial"), reach.name, changed)}});
  }
}

}  // namespace
}  // namespace text

std::string check_text(const Checked& checked, const Names& saved, const TextStyle& style) {
  text::Page page(style);
  for (size_t i = 0; i < checked.faults.size(); ++i) {
    text::write_fault(page, checked.faults[i], i < saved.size() ? saved[i] : "");
  }
  if (checked.trials > 0) text::write_counts(page, checked);
  page.gap();
  if (checked.faults.empty()) {
    page.line(0, {{"No fault found in " + checked.name + ".", text::Ink::kGood}});
  } else {
    const bool offer = saved.empty() && checked.faults.front().setup;
    page.line(0,
              {{fmt::format("{} found in {}.", text::number_of(checked.faults.size(), "fault"), checked.name),
                text::Ink::kBad},
               {offer ? "`--save FOLDER` writes each position to a file." : ""}});
  }
  return std::move(page).finish();
}

}  // namespace vedette
