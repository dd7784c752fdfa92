#pragma once

#include "game/battle.hpp"
#include "players/piece_map.hpp"

namespace vedette {

/// Shades a player's judgement, so that a search has different plans to compare.
struct Temperament {
  double boldness = 0;                 ///< added to the value of being in a fight
  double caution = 1;                  ///< multiplies the weight of threats
  std::map<uint64_t, double> favours;  ///< by the hash of an order: what is added to its value
};

/// What each point of a unit's strength is worth to a side, where 1 is an average unit: negative for the
/// enemy's.
std::vector<double> worths(const Table& table, const std::string& side);

/// The worth of a side's troops less the enemy's, where 1 is an average unit. Routers count for little.
double material(const Table& table, const std::string& side);

/// A quick opinion of where one side's units stand, from geometry and matchups alone.
/// Its unit of value is an average unit destroyed.
class Appraisal {
 public:
  /// `urgency` runs from 0 at the start of the battle to 1 at its turn limit.
  Appraisal(const State& state, const std::string& side, double urgency, Matchups& matchups,
            Temperament temperament = {});

  /// Turns to another state of the same battle, at the cost of what differs.
  void update(const State& state, double urgency);
  [[nodiscard]] const std::string& side() const { return field_.side(); }

  /// How much better off the side would be for the order, its hint included.
  double gain(const Candidate& candidate);
  /// The value of where all the side's units stand.
  double standing();

 private:
  /// In moves, turning included, until it is within `distance` of a point.
  [[nodiscard]] static double time_to(const Piece& piece, Vec point, double distance);
  /// The attacker's expected profit.
  double profit(const Piece& attacker, const Piece& target, Attack attack);

  double value_of(const Piece& piece);
  /// Unset if it is fighting nobody.
  std::optional<double> in_contact(const Piece& piece);
  double prospects(const Piece& piece);
  /// The same, from the enemies within so many moves. Unset if one further off might make a difference.
  std::optional<double> prospects_within(const Piece& piece, double moves);
  /// Of closing with the enemy, which takes `time`, or of shooting at it.
  double prospect_of(const Piece& piece, const Piece& enemy, double time);
  /// Between their centres when their fronts meet.
  [[nodiscard]] double depths_of(const Piece& a, const Piece& b) const;
  /// Unset if another friend holds it.
  [[nodiscard]] std::optional<double> prospect_of(const Piece& piece, const Objective& objective) const;
  [[nodiscard]] double richest_reward() const;
  double danger(const Piece& piece);
  [[nodiscard]] double dressing(const Piece& piece) const;
  /// The free friends about an enemy that the piece is fighting, less the free enemies about the piece.
  [[nodiscard]] int overlaps_for(const Piece& piece, const Piece& enemy) const;

  Matchups* matchups_;
  PieceMap field_;
  Value scenario_;
  std::vector<Objective> objectives_;  ///< those of `scenario_` that the side can score
  std::vector<std::optional<double>> standing_values_;
  std::vector<Pose> poses_;  ///< room for `gain` to work in
  Temperament temperament_;
  double boldness_ = 0;
};

}  // namespace vedette
