#include "players/greedy.hpp"

namespace vedette {
namespace {

/// Less than this is not worth an order, and would only shuffle units about.
constexpr double kLeastGain = 1e-3;

double urgency_of(const Turn& turn, const Worker& worker) {
  return std::min(1.0, 1.0 * turn.number / worker.turn_limit);
}

}  // namespace

Appraisal appraise(const State& state, const std::string& side, Worker& worker,
                   const Temperament& temperament) {
  return {state, side, urgency_of(turn_of(state), worker), worker.matchups, temperament};
}

Record GreedyPlayer::order(const State& state) {
  const bool afresh = shortlist_.update(state) || (shortlist_.left() == 0 && shortlist_.refill(state));
  if (shortlist_.left() == 0) return pass_action();
  ++occasion_;
  survey(state);
  if (afresh) score_all();
  std::optional<size_t> chosen = best();
  if (!chosen && shortlist_.refill(state)) {
    score_all();
    chosen = best();
  }
  return chosen ? shortlist_.take(*chosen) : pass_action();
}

void GreedyPlayer::survey(const State& state) {
  const Turn turn = turn_of(state);
  if (appraisal_ && appraisal_->side() == turn.side && !PlainPath::taken()) {
    appraisal_->update(state, urgency_of(turn, *worker_));
  } else {
    appraisal_ = appraise(state, turn.side, *worker_, temperament_);
  }
}

void GreedyPlayer::score(size_t index) {
  const double gain = appraisal_.value().gain(shortlist_.all()[index]);
  scored_on_[index] = occasion_;
  if (gain >= kLeastGain) worth_taking_.push({gain, index, occasion_});
}

void GreedyPlayer::score_all() {
  worth_taking_ = {};
  scored_on_.resize(shortlist_.all().size());
  for (size_t i = 0; i < scored_on_.size(); ++i) score(i);
}

void GreedyPlayer::score_orders_of(const Value& unit) {
  const auto refresh = [&](size_t i) {
    if (shortlist_.is_left(i) && scored_on_[i] != occasion_ && shortlist_.all()[i].order["unit"] == unit)
      score(i);
  };
  if (const auto* id = unit.as<UnitId>()) {
    for (const size_t i : shortlist_.involving(*id)) refresh(i);
  } else {
    for (size_t i = 0; i < scored_on_.size(); ++i) refresh(i);
  }
}

/// Each order changes few scores by much, so only the leader's are brought up to date, along with those of
/// its unit's other orders.
std::optional<size_t> GreedyPlayer::best() {
  while (!worth_taking_.empty()) {
    const Score leader = worth_taking_.top();
    worth_taking_.pop();
    if (!shortlist_.is_left(leader.index) || leader.occasion != scored_on_[leader.index]) continue;
    if (leader.occasion == occasion_) return leader.index;
    score_orders_of(shortlist_.all()[leader.index].order["unit"]);
  }
  return std::nullopt;
}

}  // namespace vedette
