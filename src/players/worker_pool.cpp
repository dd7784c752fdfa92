#include "players/worker_pool.hpp"

#include <atomic>
#include <exception>
#include <mutex>

#include "system/threads.hpp"

namespace vedette {

WorkerPool::WorkerPool(std::vector<Worker*> workers) : workers_(std::move(workers)) {
  for (size_t i = 1; i < workers_.size(); ++i) workers_[i]->matchups.pool_with(own_worker().matchups);
}

void WorkerPool::for_each(size_t count, const std::function<void(size_t, Worker&)>& job) {
  std::atomic<size_t> next = count;  // No job is taken until every thread has started.
  std::mutex gate;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&](Worker& worker) {
    { const std::scoped_lock wait(gate); }
    for (size_t i = next++; i < count; i = next++) {
      try {
        job(i, worker);
      } catch (...) {
        failures[i] = std::current_exception();
        next = count;
      }
    }
  };
  std::vector<std::jthread> threads;
  {
    const std::scoped_lock closed(gate);
    for (size_t i = 1; i < std::min(workers_.size(), count); ++i)
      threads.push_back(start_thread([&work, worker = workers_[i]] { work(*worker); }));
    next = 0;
  }
  work(own_worker());
  threads.clear();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace vedette
