#pragma once

#include "position/sweep.hpp"
#include "simulation/balance.hpp"
#include "simulation/battle_totals.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// What each kind of Deed is called, as a key and as a heading.
inline const Names kDeedKeys{"results", "losses", "forced_moves", "modifiers"};
inline const Names kDeedHeadings{"Results", "Losses", "Forced moves", "Modifiers"};

/// The battles played from one start.
struct SimulatedRun {
  double value = 0;  ///< of the key swept
  Table start;
  BattleTotals totals;

  /// With no side, the draws.
  [[nodiscard]] Proportion won_by(const std::string& side) const {
    return Proportion::of(totals.won_by(side), totals.battles);
  }
  [[nodiscard]] Proportion gone(size_t unit) const {
    return Proportion::of(totals.units.at(unit).gone, totals.battles);
  }
  [[nodiscard]] double mean_lost(size_t unit) const { return totals.per_battle(totals.units.at(unit).lost); }
  /// The commonest first.
  [[nodiscard]] std::vector<std::pair<BattleTotals::Verdict, int64_t>> verdicts() const;
};

/// All that is reported of a simulation.
struct Simulated {
  std::string title;
  std::string rules;  ///< the rulebook's title
  Names sides;        ///< the two, in the file's order
  Names players;      ///< likewise
  uint64_t seed = 0;
  std::optional<size_t> nodes;  ///< if anyone searches
  uint64_t asked = 0;           ///< battles, at each value
  std::optional<Sweep> sweep;
  /// The one run, or one for each value of the sweep. A run in which no battle was finished is left out.
  std::vector<SimulatedRun> runs;
  Names warnings;

  /// The two sides, and then no side for a draw.
  [[nodiscard]] Names winners() const { return {sides.at(0), sides.at(1), ""}; }
  /// These two count the battles at all values.
  [[nodiscard]] uint64_t played() const;
  [[nodiscard]] uint64_t planned() const { return asked * (sweep ? sweep->values.size() : 1); }
  [[nodiscard]] bool cut_short() const { return played() < planned(); }
  [[nodiscard]] std::vector<Standing> standings() const;

  [[nodiscard]] std::string subtitle() const;
  /// Empty unless it was cut short.
  [[nodiscard]] std::string caveat() const;
  /// Sentences that say who is favoured, or where a sweep is even. There must be a run.
  [[nodiscard]] Names findings() const;
};

/// "red wins", or with no side "draw".
std::string winner_in_words(const std::string& side);
/// To one decimal. Only none is "0%", and only all "100%".
std::string share_in_words(double share);
/// "41.2% to 47.3%".
std::string interval_in_words(const Proportion& proportion);

std::string simulation_text(const Simulated& simulated, const TextStyle& style);
std::string simulation_json(const Simulated& simulated);
std::string simulation_csv(const Simulated& simulated);
std::string simulation_svg(const Simulated& simulated);

}  // namespace vedette
