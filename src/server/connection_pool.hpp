#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace vedette::server {

/// Threads that each serve one connection at a time. The HTTP library's own pool aborts the program if it
/// cannot start them all.
class ConnectionPool {
 public:
  /// Throws std::runtime_error if they cannot be started.
  explicit ConnectionPool(size_t threads);
  ConnectionPool(const ConnectionPool&) = delete;
  ConnectionPool& operator=(const ConnectionPool&) = delete;
  ~ConnectionPool() { finish(); }

  void add(std::function<void()> connection);
  /// Waits for every connection to end.
  void finish();

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> waiting_;
  bool finishing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace vedette::server
