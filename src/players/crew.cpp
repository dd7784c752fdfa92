#include "players/crew.hpp"

#include <atomic>
#include <exception>
#include <mutex>

#include "system/threads.hpp"

namespace vedette {

Crew::Crew(std::vector<Seat*> seats) : seats_(std::move(seats)) {
  for (size_t i = 1; i < seats_.size(); ++i) seats_[i]->matchups.pool_with(own_seat().matchups);
}

void Crew::for_each(size_t count, const std::function<void(size_t, Seat&)>& job) {
  std::atomic<size_t> next = count;  // No job is taken until every thread has started.
  std::mutex gate;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&](Seat& seat) {
    { const std::scoped_lock wait(gate); }
    for (size_t i = next++; i < count; i = next++) {
      try {
        job(i, seat);
      } catch (...) {
        failures[i] = std::current_exception();
        next = count;
      }
    }
  };
  std::vector<std::jthread> threads;
  {
    const std::scoped_lock closed(gate);
    for (size_t i = 1; i < std::min(seats_.size(), count); ++i)
      threads.push_back(start_thread([&work, seat = seats_[i]] { work(*seat); }));
    next = 0;
  }
  work(own_seat());
  threads.clear();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace vedette
