#pragma once

#include "report/checked.hpp"
#include "rules/watch.hpp"

namespace vedette::check {

/// A ruling with seeded dice, whichever way it went.
struct Run {
  enum class End : uint8_t { kFinished, kRefused, kUndecided, kFault };

  End end = End::kFinished;
  State opened;
  State after;
  std::vector<DecisionTaken> decisions;
  std::optional<Fault> fault;
};

/// Rules on the action as `vedette rule --seed` does, and looks for bases out of place.
Run run(const Setup& setup, uint64_t seed, Watch* watch = nullptr);

/// What the whole examination of one action found.
struct Exam {
  std::optional<Fault> fault;
  bool exact = false;         ///< its odds were, and so were compared with play
  std::optional<Setup> next;  ///< the position that the ruling left, as written and read again
};

/// Goes on from a run with that seed: to hidden state, the odds, more rulings, and the next position.
Exam examine(const Setup& setup, uint64_t seed, const Run& first);

}  // namespace vedette::check
