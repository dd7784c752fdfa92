#include "players/match.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "chance/seeded.hpp"
#include "game/shared_allowance.hpp"

namespace vedette {
namespace {

/// A turn of more actions than these make is taken never to end.
constexpr size_t kMostInAnyTurn = 2000;
constexpr size_t kMostForEachUnit = 200;

/// Seeded dice, with each decision put to the player who owns it.
class MatchOracle final : public Oracle {
 public:
  MatchOracle(const Match::Seeding& seeding, const std::map<std::string, Player*>& players)
      : dice_(mix(mix(0, seeding.seed), seeding.actions), seeding.battle), players_(players) {}

  void begin_step() override { dice_.begin_step(); }
  Throw roll(const Roll& roll, const Asker& asker) override { return dice_.roll(roll, asker); }
  size_t draw(const Deck& deck, const Asker& asker) override { return dice_.draw(deck, asker); }
  size_t decide(const Decision& decision) override {
    const auto player = players_.find(decision.owner);
    return player == players_.end() ? decision.usual : player->second->decide(decision);
  }

 private:
  SeededDice dice_;
  const std::map<std::string, Player*>& players_;
};

}  // namespace

Match::Match(const Umpire& umpire, State start, std::map<std::string, Player*> players, Seeding seeding)
    : referee([&umpire](const State& before, const Record& action, Oracle& oracle) {
        return after_action(umpire, before, action, oracle);
      }),
      state_(std::move(start)),
      players_(std::move(players)),
      seeding_(seeding) {}

bool Match::attempt(const Record& action) {
  const size_t most = kMostInAnyTurn + kMostForEachUnit * state_.table.units.size();
  if (++attempts_this_turn_ > most)
    Place{}.fail(fmt::format("turn {} has not ended after {} actions", turn_, most));
  MatchOracle table_top(seeding_, players_);
  try {
    state_ = referee(state_, action, table_top);
  } catch (const Refusal& refusal) {
    refusal_ = refusal.what();
    return false;
  }
  ++seeding_.actions;
  return true;
}

void Match::insist(const Record& action) {
  if (!attempt(action)) Place{}.fail(refusal_);
}

Record Match::advance() {
  const Turn turn = turn_of(state_);
  if (std::exchange(turn_, turn.number) != turn.number) attempts_this_turn_ = 0;
  if (turn.side.empty()) {
    if (attempt(proceed_action())) return proceed_action();
    if (state_.notes["agenda"].nil()) Place{}.fail(refusal_);
    insist(skip_action());
    return skip_action();
  }
  const auto player = players_.find(turn.side);
  if (player == players_.end()) Place{}.fail(fmt::format("nobody is playing '{}'", turn.side));
  Record order = player->second->order(state_);
  while (order != pass_action() && !attempt(order)) order = player->second->order(state_);
  if (order == pass_action()) insist(order);
  return order;
}

Victory Match::play_out() {
  const SharedAllowance allowance(SharedAllowance::Kind::kTask);
  while (!over()) advance();
  return *victory_of(state_);
}

}  // namespace vedette
