#include "chance/roll.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<int> pair_off(std::span<int> own, std::span<int> others) {
  std::ranges::sort(own, std::greater());
  std::ranges::sort(others, std::greater());
  int won = 0;
  int lost = 0;
  for (size_t pair = 0; pair < std::min(own.size(), others.size()); ++pair) {
    if (own[pair] != others[pair]) ++(own[pair] > others[pair] ? won : lost);
  }
  return {won, lost};
}

}  // namespace

std::string Roll::describe() const {
  std::string text = fmt::format("{}d{}", count - against, sides);
  if (want == Want::kPairs) text += fmt::format(" paired off against {}d{}", against, sides);
  if (keep != 0) text = fmt::format("the {} {} of {}", keep > 0 ? "best" : "worst", std::abs(keep), text);
  if (explode > 0) text += fmt::format(", exploding {} deep", explode);
  if (want != Want::kHits) return text;
  if (most >= sides) {
    text += least == sides ? fmt::format(" for {}", least) : fmt::format(" for {} or more", least);
  } else {
    text += least <= 1 ? fmt::format(" for {} or less", most) : fmt::format(" for {} to {}", least, most);
  }
  return reroll_misses ? text + ", re-rolling misses" : text;
}

std::pair<int, int> Roll::chance_to_hit() const {
  const int misses = sides - std::max(0, std::min(most, sides) - std::max(least, 1) + 1);
  return reroll_misses ? std::pair(sides * sides - misses * misses, sides * sides)
                       : std::pair(sides - misses, sides);
}

std::vector<int> Roll::read(std::vector<int> dice) const {
  if (want == Want::kPairs)
    return pair_off(std::span(dice).first(count - against), std::span(dice).last(against));
  std::ranges::sort(dice, std::greater());
  if (want == Want::kHand) return dice;
  const int kept = keep == 0 ? count : std::min(count, std::abs(keep));
  const auto first = keep < 0 ? dice.end() - kept : dice.begin();
  return {std::accumulate(first, first + kept, 0)};
}

Throw throw_dice(const Roll& roll, const std::function<int()>& next_face) {
  Throw thrown;
  const auto face = [&] { return thrown.faces.emplace_back(next_face()); };
  std::vector<int> dice(static_cast<size_t>(roll.count));
  for (int& die : dice) die = face();

  if (roll.want == Roll::Want::kHits) {
    int hits = 0;
    for (const int die : dice) hits += roll.hit(die) || (roll.reroll_misses && roll.hit(face())) ? 1 : 0;
    thrown.result = {hits};
    return thrown;
  }
  for (int& die : dice) {
    for (int depth = 1; depth <= roll.explode && die == depth * roll.sides; ++depth) die += face();
  }
  thrown.result = roll.read(std::move(dice));
  return thrown;
}

}  // namespace vedette
