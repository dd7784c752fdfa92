#include "server/connection_pool.hpp"

#include "system/threads.hpp"

namespace vedette::server {

ConnectionPool::ConnectionPool(size_t threads) {
  try {
    while (threads_.size() < threads) threads_.push_back(start_thread([this] { serve(); }));
  } catch (const std::exception&) {
    finish();
    throw;
  }
}

void ConnectionPool::add(std::function<void()> connection) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(connection));
  changed_.notify_one();
}

void ConnectionPool::finish() {
  {
    const std::lock_guard lock(mutex_);
    finishing_ = true;
  }
  changed_.notify_all();
  threads_.clear();
}

void ConnectionPool::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return finishing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::function<void()> connection = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    connection();
  }
}

}  // namespace vedette::server
