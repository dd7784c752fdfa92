#pragma once

#include "simulation/battle_totals.hpp"

namespace vedette {

/// What became of one battle: its totals, or else why it could not be played.
struct BattleOutcome {
  BattleTotals totals;
  std::string error;
};

/// By the battle's number.
using BattleOutcomes = std::map<uint64_t, BattleOutcome>;

/// As a message for another process, which may be on another kind of machine.
std::string packed(const BattleOutcomes& outcomes);
BattleOutcomes unpacked(const std::string& message);

}  // namespace vedette
