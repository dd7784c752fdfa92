#include "analysis/branching.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

[[noreturn]] void fail_to_repeat(const Umpire& umpire, const Step& step) {
  umpire.rules->check_no_hidden_state();  // It can say where the state is kept.
  Place{}.fail(
      Cause{Cause::Code::kHiddenState,
            fmt::format(
                "the rule '{}' asked for different dice when it was run again, so it keeps state of its own",
                step.rule())});
}

}  // namespace

Branching branching_of(const Umpire& umpire, const State& snapshot, const Step& step, size_t part,
                       Replay& replay, Budget& left) {
  Merger merger;
  do {
    spend(left.runs, 1);
    Consequence consequence = umpire.attempt(snapshot, step, part, replay);
    spend(left.runs, replay.take_trials());
    if (replay.diverged()) fail_to_repeat(umpire, step.parts().empty() ? step : step.parts()[part]);
    if (replay.overwhelmed()) throw OverBudget();
    if (umpire.footprint != nullptr && umpire.footprint->reads_ground()) spend(left.surveys, 1);
    merger.add(std::move(consequence), replay.weight(), replay.total());
  } while (replay.next());
  return std::move(merger).finish();
}

}  // namespace vedette
