// Dice are dealt out face by face, and only what the result needs is remembered of them. That takes a
// polynomial number of operations, where trying every throw takes an exponential one.

#include "chance/distribution.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace vedette {
namespace {

/// The ways to get each result.
using Tally = std::map<std::vector<int>, mpz_class>;
/// The ways to get each score, from 0.
using Scores = std::vector<mpz_class>;

struct Face {
  int value;
  mpz_class weight;
};

struct TooMuchWork : std::exception {};

class Work {
 public:
  explicit Work(size_t operations) : left_(operations * kOperation) {}

  /// Those that make a new number.
  void operations(size_t count) { take(count * kOperation); }

  /// Adds `before`, with `gain` added to each score, `times` over.
  void add(Scores& after, const Scores& before, int gain, const mpz_class& times) {
    if (before.empty()) return;
    const auto shift = static_cast<size_t>(gain);
    if (const size_t size = before.size() + shift; size > after.size()) {
      take((size - after.size()) * kProduct);
      after.resize(size);
    }
    size_t products = 0;
    for (size_t score = 0; score < before.size(); ++score) {
      if (sgn(before[score]) == 0) continue;
      mpz_addmul(after[score + shift].get_mpz_t(), before[score].get_mpz_t(), times.get_mpz_t());
      ++products;
    }
    take(before.size() + products * kProduct);
  }

 private:
  // In looks at a score.
  static constexpr size_t kProduct = 8;
  static constexpr size_t kOperation = 64;

  void take(size_t cost) {
    if (cost > left_) throw TooMuchWork();
    left_ -= cost;
  }

  size_t left_;
};

mpz_class power(const mpz_class& base, int exponent) {
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned long>(exponent));
  return result;
}

/// The ways for `some` of `dice` to show a face of that weight.
mpz_class ways_to_show(int some, int dice, const mpz_class& weight) {
  mpz_class ways;
  mpz_bin_uiui(ways.get_mpz_t(), static_cast<unsigned long>(dice), static_cast<unsigned long>(some));
  if (weight != 1) ways *= power(weight, some);
  return ways;
}

/// What one die can come to, highest first.
std::vector<Face> faces_of(const Roll& roll) {
  std::vector<Face> faces;
  for (int depth = roll.explode; depth >= 0; --depth) {
    const mpz_class weight = power(roll.sides, roll.explode - depth);
    for (int face = depth == roll.explode ? roll.sides : roll.sides - 1; face >= 1; --face) {
      faces.push_back({depth * roll.sides + face, weight});
    }
  }
  return faces;
}

Scores hits(const Roll& roll, Work& work) {
  // Each weight has a few bits for every die.
  constexpr size_t kDiceInAnOperation = 16;
  const auto dice = static_cast<size_t>(roll.count);
  work.operations(dice * dice / kDiceInAnOperation);
  const auto [hit, all] = roll.chance_to_hit();
  Scores scores;
  for (int n = 0; n <= roll.count; ++n) {
    scores.emplace_back(ways_to_show(n, roll.count, hit) * power(all - hit, roll.count - n));
  }
  return scores;
}

Scores sums_of_all(const Roll& roll, Work& work) {
  const std::vector<Face> faces = faces_of(roll);
  Scores sums{1};
  for (int die = 0; die < roll.count; ++die) {
    Scores next;
    for (const Face& face : faces) work.add(next, sums, face.value, face.weight);
    sums = std::move(next);
  }
  return sums;
}

/// Starts at the kept end. Once enough dice are kept, the rest may show that face or any later one.
Scores sums_of_kept(const Roll& roll, Work& work) {
  std::vector<Face> faces = faces_of(roll);
  if (roll.keep < 0) std::ranges::reverse(faces);
  const int kept = std::abs(roll.keep);
  std::vector<Scores> by_dice_kept(kept + 1);
  by_dice_kept[0] = {1};
  mpz_class later = power(roll.sides, roll.explode + 1);
  for (const auto& [value, weight] : faces) {
    later -= weight;
    for (int dealt = kept - 1; dealt >= 0; --dealt) {
      if (by_dice_kept[dealt].empty()) continue;
      const int left = roll.count - dealt;
      work.operations(kept - dealt);
      mpz_class enough = power(weight + later, left) - power(later, left);
      for (int more = 1; dealt + more < kept; ++more) {
        const mpz_class ways = ways_to_show(more, left, weight);
        work.add(by_dice_kept[dealt + more], by_dice_kept[dealt], more * value, ways);
        enough -= ways * power(later, left - more);
      }
      work.add(by_dice_kept[kept], by_dice_kept[dealt], (kept - dealt) * value, enough);
    }
  }
  return std::move(by_dice_kept.back());
}

Tally hands(const Roll& roll, Work& work) {
  std::vector<Tally> by_dice_dealt(roll.count + 1);
  by_dice_dealt[0][{}] = 1;
  for (const auto& [value, weight] : faces_of(roll)) {
    for (int dealt = roll.count - 1; dealt >= 0; --dealt) {
      const Tally& before = by_dice_dealt[dealt];
      for (int more = 1; dealt + more <= roll.count && !before.empty(); ++more) {
        work.operations(before.size());
        const mpz_class ways = ways_to_show(more, roll.count - dealt, weight);
        for (const auto& [so_far, earlier_ways] : before) {
          std::vector<int> hand = so_far;
          hand.insert(hand.end(), more, value);
          by_dice_dealt[dealt + more][std::move(hand)] += earlier_ways * ways;
        }
      }
    }
  }
  return std::move(by_dice_dealt.back());
}

/// A die loses its pair if the other side's was dealt at an earlier face.
class Pairing {
 public:
  Pairing(const Roll& roll, Work& work)
      : dice_{roll.count - roll.against, roll.against},
        base_(std::min(dice_[0], dice_[1]) + 1),
        work_(&work) {}

  Tally tally(const std::vector<Face>& faces) {
    Deals deals{{{0, 0}, {1}}};
    for (const Face& face : faces) deals = after_face(std::move(deals), face.weight);
    Tally tally;
    Scores& scores = deals[dice_];
    for (int score = 0; score < std::ssize(scores); ++score) {
      if (sgn(scores[score]) != 0) tally[{score / base_, score % base_}] = std::move(scores[score]);
    }
    return tally;
  }

 private:
  /// By how many dice each side has been dealt. A score's two digits are the pairs won and the pairs lost.
  using Deals = std::map<std::array<int, 2>, Scores>;

  /// The side that is behind goes first, so that it meets only dice of earlier faces.
  Deals after_face(Deals deals, const mpz_class& weight) {
    std::array<Deals, 2> by_side_behind;
    while (!deals.empty()) {
      auto deal = deals.extract(deals.begin());
      by_side_behind.at(deal.key()[0] <= deal.key()[1] ? 0 : 1).insert(std::move(deal));
    }
    for (const size_t behind : {0, 1}) {
      Deals halfway;
      deal_to(behind, weight, behind == 0 ? 1 : base_, by_side_behind.at(behind), halfway);
      deal_to(1 - behind, weight, 0, halfway, deals);
    }
    return deals;
  }

  /// Gives a side each number of dice of one face. Any that meet a die already dealt score `for_a_pair`.
  void deal_to(size_t side, const mpz_class& weight, int for_a_pair, const Deals& before, Deals& after) {
    for (const auto& [dealt, scores] : before) {
      const int left = dice_.at(side) - dealt.at(side);
      const int waiting = std::max(0, dealt.at(1 - side) - dealt.at(side));
      work_->operations(left + 1);
      std::array now = dealt;
      for (int more = 0; more <= left; ++more, ++now.at(side)) {
        work_->add(after[now], scores, for_a_pair * std::min(more, waiting),
                   ways_to_show(more, left, weight));
      }
    }
  }

  std::array<int, 2> dice_;
  int base_;
  Work* work_;
};

Tally tally_of(const Roll& roll, Work work) {
  if (roll.want == Roll::Want::kHand) return hands(roll, work);
  if (roll.want == Roll::Want::kPairs) return Pairing(roll, work).tally(faces_of(roll));
  const bool keeps_all = roll.keep == 0 || std::abs(roll.keep) >= roll.count;
  Scores scores = roll.want == Roll::Want::kHits ? hits(roll, work)
                  : keeps_all                    ? sums_of_all(roll, work)
                                                 : sums_of_kept(roll, work);
  Tally tally;
  for (int score = 0; score < std::ssize(scores); ++score) {
    if (sgn(scores[score]) != 0)
      tally.emplace_hint(tally.end(), std::vector{score}, std::move(scores[score]));
  }
  return tally;
}

}  // namespace

std::optional<Distribution> distribution_of(const Roll& roll, size_t most_work) try {
  const Tally tally = tally_of(roll, Work(most_work));
  mpz_class common;
  for (const auto& entry : tally) common = gcd(common, entry.second);
  Distribution distribution;
  for (const auto& [result, weight] : tally) {
    distribution.results.push_back(result);
    distribution.total += distribution.weights.emplace_back(weight / common);
  }
  return distribution;
} catch (const TooMuchWork&) {
  return std::nullopt;
}

}  // namespace vedette
