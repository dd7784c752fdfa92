#include "tabletop/workspaces.hpp"

#include "play/battle_setup.hpp"
#include "position/position_file.hpp"
#include "position/toml.hpp"

namespace vedette::tabletop {

WorkerPool& Workspace::worker_pool() {
  if (!worker_pool_) {
    worker_ = worker_for(setup);
    worker_pool_ = std::make_unique<WorkerPool>(std::vector{worker_.get()});
  }
  return *worker_pool_;
}

// Nobody sees this text, so messages about it name no file and no line.
Node WorkspacePool::document() const { return parse_toml(draft_.position, ""); }

Setup WorkspacePool::read(Node document, std::shared_ptr<Book> book) const {
  Setup setup = read_draft(std::move(document), "", {.files = draft_.scripts}, std::move(book));
  setup.orders = draft_.orders;
  return setup;
}

WorkspacePool::Loan WorkspacePool::borrow(Use use) {
  constexpr size_t kMostIdle = 2;
  const auto hand_back = [this, use](Workspace* returned) {
    std::unique_ptr<Workspace> workspace(returned);
    const std::scoped_lock lock(mutex_);
    if (idle_[use].size() < kMostIdle) idle_[use].push_back(std::move(workspace));
  };
  if (const std::scoped_lock lock(mutex_); !idle_[use].empty()) {
    Loan loan(idle_[use].back().release(), hand_back);
    idle_[use].pop_back();
    return loan;
  }
  return {std::make_unique<Workspace>(read(document())).release(), hand_back};
}

std::unique_lock<std::timed_mutex> WorkspacePool::await_turn(const std::atomic<bool>* cancel) {
  constexpr std::chrono::milliseconds kBetweenLooks(20);
  std::unique_lock turn(turn_, std::defer_lock);
  while (!turn.try_lock_until(std::chrono::system_clock::now() + kBetweenLooks)) {
    if (cancel != nullptr && *cancel) throw Cancelled();
  }
  return turn;
}

}  // namespace vedette::tabletop
