#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vedette {

/// A handful of like dice, and the one quantity that the rule needs from them.
/// Asking for no more than that is what keeps odds cheap: 30 dice give 31 counts of hits, not 6^30 throws.
struct Roll {
  enum class Want : uint8_t {
    kSum,    ///< the total of the `keep` highest dice, or of the lowest
    kHits,   ///< how many dice show `least` to `most`
    kHand,   ///< every die, highest first
    kPairs,  ///< how many pairs are won and how many lost, when two sides' dice are sorted and paired off
  };
  static constexpr int kMostDice = 1000;
  /// Hits can be counted without each die, so there is room for the strongest unit to roll ten dice a point.
  static constexpr int kMostDiceForHits = 1'000'000;
  static constexpr int kMostSides = 1000;
  static constexpr int kDeepestExplosion = 20;

  Want want = Want::kSum;
  int count = 1;
  int sides = 6;
  int least = 0;
  int most = 0;
  /// How many dice count towards a sum: the highest if positive, the lowest if negative, all if 0.
  int keep = 0;
  /// For hits: each miss is rolled once more.
  bool reroll_misses = false;
  /// For all but hits: a top face is rolled again and added, at most this many times a die.
  int explode = 0;
  /// For pairs: how many of the `count` dice are the opponent's. They are thrown last.
  int against = 0;

  /// "3d6", "4d6 for 5 or more", "the best 2 of 3d6".
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] bool hit(int face) const { return face >= least && face <= most; }
  /// Of the ways in which one die can fall, with any re-roll: how many hit, and how many there are.
  [[nodiscard]] std::pair<int, int> chance_to_hit() const;
  /// The result, given the value of each die in the order thrown. Not for hits.
  [[nodiscard]] std::vector<int> read(std::vector<int> dice) const;

  auto operator<=>(const Roll&) const = default;
};

struct Throw {
  /// One number; or the dice of a hand; or the pairs won and the pairs lost.
  std::vector<int> result;
  /// As rolled, re-rolls last. Empty if only the result is known.
  std::vector<int> faces;
};

/// Makes the roll die by die. Every source of real faces goes through here.
Throw throw_dice(const Roll& roll, const std::function<int()>& next_face);

}  // namespace vedette
