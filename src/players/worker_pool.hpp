#pragma once

#include <functional>

#include "players/matchups.hpp"

namespace vedette {

/// All that one thread needs to play: the rules, in a Lua state of its own, and what it has learnt of them.
struct Worker {
  Worker(std::shared_ptr<Rulebook> book, std::vector<StandingOrder> orders, const Ground& ground, int limit)
      : rules(std::move(book)),
        umpire{.rules = rules.get(), .orders = std::move(orders)},
        matchups(umpire, ground),
        turn_limit(limit) {}

  std::shared_ptr<Rulebook> rules;
  Umpire umpire;
  Matchups matchups;
  int turn_limit;
};

/// Shares out jobs among threads, one for each worker.
class WorkerPool {
 public:
  /// The workers must all play the same rules on the same ground, and outlive the pool.
  explicit WorkerPool(std::vector<Worker*> workers);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() = default;

  /// For the calling thread, while no jobs are running.
  [[nodiscard]] Worker& own_worker() const { return *workers_.front(); }
  [[nodiscard]] size_t size() const { return workers_.size(); }
  /// Does jobs 0 to `count` - 1 in any order, on threads that last no longer. If one throws, so does this.
  void for_each(size_t count, const std::function<void(size_t job, Worker& worker)>& job);

 private:
  std::vector<Worker*> workers_;
};

}  // namespace vedette
