#pragma once

#include "players/match.hpp"
#include "players/search.hpp"

namespace vedette {

enum class PlayerKind : uint8_t { kRandom, kGreedy, kSearch };
inline const Names kPlayerKindNames{"random", "greedy", "search"};

/// `nodes` is the effort of one that searches.
std::unique_ptr<Player> player_of(PlayerKind kind, uint64_t seed, size_t nodes, WorkerPool& worker_pool);

/// What all the battles of a series share.
struct Pairing {
  uint64_t seed = 1;
  std::map<std::string, PlayerKind> players;  ///< by side
  size_t nodes = Effort().nodes;

  [[nodiscard]] bool searches() const;
};

/// A battle ready to play, with its players.
struct Fixture {
  std::vector<std::unique_ptr<Player>> players;
  Match match;
};

/// Battle `number` of a series. It goes the same way whatever the workers, and whatever they have played
/// before. The match is umpired from the calling thread's worker.
Fixture fixture_for(const State& start, const Pairing& pairing, uint64_t number, WorkerPool& worker_pool);

}  // namespace vedette
