#include "vedette/compare.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "cli/commands.hpp"
#include "cli/delivery.hpp"
#include "cli/flags.hpp"

namespace vedette::cli {
namespace {

constexpr const char* kExamples =
    R"(  vedette compare flank.toml --baseline front.toml --svg worth.svg
  vedette compare fight.toml --mechanics pool,my-rule.lua,C15+R18+P04
  vedette compare fight.toml --books elements,horse-and-musket --csv books.csv)";

struct Request {
  std::string file;
  std::string baseline;
  Lineup lineup;
  Settings settings;
  Sampling sampling;
  Delivery delivery;
  std::string csv;
};

std::vector<Flag> lineup_flags(Request& request) {
  Lineup& lineup = request.lineup;
  return {
      text_flag("--slot", "SLOT", lineup.slot, "A row for each mechanic of this slot (melee)")
          .taking(Takes::kSlot),
      list_flag("--mechanics", lineup.mechanics, "A row for each name, id, .lua file or mix such as C15+R18")
          .taking(Takes::kMechanic)
          .but_not_with({"--slot"}),
      list_flag("--books", lineup.books, "A row for each rulebook")
          .taking(Takes::kBook)
          .but_not_with({"--slot", "--mechanics"}),
      text_flag("--baseline", "FILE", request.baseline, "Show each row's change from this position")
          .taking(Takes::kPosition)};
}

/// Silent unless the wait grows long.
Comparison::Progress progress_from_now() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::seconds kPatience(10);
  return [due = Clock::now() + kPatience](const std::string& name, size_t row, size_t rows) {
    if (Clock::now() >= due) tell(fmt::format("row {} of {}: {}", row, rows, printable(name)));
  };
}

std::vector<Input> inputs_compared(const Request& request, const TextFile& position,
                                   const std::optional<TextFile>& baseline) {
  Settings all = request.settings;
  all.use.insert(all.use.end(), request.lineup.books.begin(), request.lineup.books.end());
  for (const std::string& mix : request.lineup.mechanics) {
    all.use.push_back(mix);
    std::ranges::copy(split(mix, '+'), std::back_inserter(all.use));
  }
  std::vector<Input> inputs = inputs_of(position, all);
  if (baseline) std::ranges::copy(inputs_of(*baseline, {}, "the baseline"), std::back_inserter(inputs));
  return inputs;
}

Status run(const Request& request) {
  const TextFile position = TextFile::read(request.file);
  const auto baseline =
      request.baseline.empty() ? std::nullopt : std::optional(TextFile::read(request.baseline));
  check_outputs({request.delivery.picture(), {"--csv", "the table", request.csv}},
                inputs_compared(request, position, baseline));
  return unless_illegal(request.delivery, [&] {
    const Comparison comparison(position, baseline, request.lineup, request.settings, request.sampling,
                                progress_from_now());
    tell_warnings(comparison.warnings());
    deliver(comparison, request.delivery);
    if (!request.csv.empty()) write_file(request.csv, comparison.csv());
  });
}

}  // namespace

Command compare_command() {
  const auto request = std::make_shared<Request>();
  const Flag csv = file_flag("--csv", "OUT", request->csv, "Write the table for a spreadsheet");
  return {.name = "compare",
          .summary = "Give a position's odds under many mechanics or rulebooks, side by side",
          .examples = kExamples,
          .flags = lineup_flags(*request) + position_flags(request->file, request->settings) +
                   delivery_flags(request->delivery) + std::vector{csv} + sampling_flags(request->sampling),
          .run = [request] { return run(*request); }};
}

}  // namespace vedette::cli
