#include "players/fixture.hpp"

#include "base/hash.hpp"
#include "players/random.hpp"

namespace vedette {

std::unique_ptr<Player> player_of(PlayerKind kind, uint64_t seed, size_t nodes, WorkerPool& worker_pool) {
  if (kind == PlayerKind::kRandom)
    return std::make_unique<RandomPlayer>(worker_pool.own_worker().umpire, seed);
  if (kind == PlayerKind::kSearch) return std::make_unique<SearchPlayer>(worker_pool, Effort{.nodes = nodes});
  return std::make_unique<GreedyPlayer>(worker_pool.own_worker());
}

bool Pairing::searches() const {
  return std::ranges::any_of(players, [](const auto& side) { return side.second == PlayerKind::kSearch; });
}

Fixture fixture_for(const State& start, const Pairing& pairing, uint64_t number, WorkerPool& worker_pool) {
  std::vector<std::unique_ptr<Player>> players;
  std::map<std::string, Player*> by_side;
  for (const auto& [side, kind] : pairing.players) {
    const uint64_t seed = mix(mix(mix(0, pairing.seed), side), number);
    by_side[side] = players.emplace_back(player_of(kind, seed, pairing.nodes, worker_pool)).get();
  }
  return {std::move(players), Match(worker_pool.own_worker().umpire, start, std::move(by_side),
                                    {.seed = pairing.seed, .battle = number})};
}

}  // namespace vedette
