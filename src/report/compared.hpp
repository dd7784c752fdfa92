#pragma once

#include <array>

#include "analysis/odds_summary.hpp"
#include "record/results.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// One position under one choice of rules.
struct Trial {
  std::string skipped;  ///< why there are no odds; if it is empty, the rest is filled in
  Setup setup;
  Foreseen foreseen;
  OddsSummaries sides;
  OddsSummaries units;
  Names replaced;  ///< the position's own mechanics that would have clashed
  Names ignored;   ///< the flags that concern other rows
  Names remarks;   ///< on those of them that a reader would expect to apply

  [[nodiscard]] bool ruled() const { return skipped.empty(); }
  [[nodiscard]] bool sampled() const { return foreseen.forecast.samples != 0; }
};

struct ComparedRow {
  std::string name;
  std::string id;  ///< empty unless all its mechanics have one
  Trial trial;
  std::optional<Trial> baseline;
  Names brought;               ///< the resolvers that its modifiers brought in
  bool in_use = false;         ///< the position has its mechanics already
  bool no_difference = false;  ///< the units' odds are the same without it

  /// Null unless there is a baseline, and both positions have odds.
  [[nodiscard]] const Trial* measured_against() const;
  /// What a reader should know besides the figures, each as a sentence with no subject.
  [[nodiscard]] Names notes() const;
};

/// One of a OddsSummary's figures.
struct SummaryFigure {
  std::string_view key;
  std::string_view heading;
  std::string_view meaning;  ///< for a side
  mpq_class OddsSummary::*of;
};

inline constexpr std::array<SummaryFigure, 4> kSummaryFigures{{
    {"destroyed", "destroyed", "the chance that any of the side's units is destroyed or captured",
     &OddsSummary::destroyed},
    {"gives_way", "gives way", "the chance that none is destroyed, but one recoils, evades, flees or routs",
     &OddsSummary::gives_way},
    {"advances", "advances", "the chance that one pursues or advances", &OddsSummary::advances},
    {"strength_lost", "losses", "the share of the side's strength that it can expect to lose",
     &OddsSummary::strength_lost},
}};

struct Compared {
  std::string title;
  std::string baseline_title;  ///< empty if there is no baseline
  std::string slot;            ///< empty if the rows were chosen by name
  std::string rules;           ///< the title of the rulebook into which mechanics go; empty for rulebooks
  std::optional<ComparedRow> plain;  ///< the position as it stands, if mechanics are compared and it has odds
  std::vector<ComparedRow> rows;
  Names warnings;

  /// The plain position, and the rows that have odds.
  [[nodiscard]] std::vector<const ComparedRow*> ruled() const;
  [[nodiscard]] Names sides() const;
  /// Those worth a column.
  [[nodiscard]] std::vector<SummaryFigure> figures() const;
  /// Says what is compared, in a sentence.
  [[nodiscard]] std::string subtitle() const;
};

/// To the nearest point. Only nothing is "0%", and only a certainty "100%".
std::string whole_percentage(const mpq_class& share);
/// "+22", in points; empty if it rounds to nothing.
std::string change_in_points(const mpq_class& change);

std::string comparison_text(const Compared& compared, const TextStyle& style);
std::string comparison_json(const Compared& compared);
std::string comparison_csv(const Compared& compared);
std::string comparison_svg(const Compared& compared);

}  // namespace vedette
