#include "tabletop/desks.hpp"

#include "play/seating.hpp"
#include "position/position_file.hpp"
#include "position/toml.hpp"

namespace vedette::tabletop {

Crew& Desk::crew() {
  if (!crew_) {
    seat_ = seat_at(setup);
    crew_ = std::make_unique<Crew>(std::vector{seat_.get()});
  }
  return *crew_;
}

// Nobody sees this text, so messages about it name no file and no line.
Node Desks::document() const { return parse_toml(draft_.position, ""); }

Setup Desks::read(Node document, std::shared_ptr<Book> book) const {
  Setup setup = read_draft(std::move(document), "", {.files = draft_.scripts}, std::move(book));
  setup.orders = draft_.orders;
  return setup;
}

Desks::Loan Desks::borrow(Use use) {
  constexpr size_t kMostIdle = 2;
  const auto hand_back = [this, use](Desk* returned) {
    std::unique_ptr<Desk> desk(returned);
    const std::scoped_lock lock(mutex_);
    if (idle_[use].size() < kMostIdle) idle_[use].push_back(std::move(desk));
  };
  if (const std::scoped_lock lock(mutex_); !idle_[use].empty()) {
    Loan loan(idle_[use].back().release(), hand_back);
    idle_[use].pop_back();
    return loan;
  }
  return {std::make_unique<Desk>(read(document())).release(), hand_back};
}

std::unique_lock<std::timed_mutex> Desks::await_turn(const std::atomic<bool>* cancel) {
  constexpr std::chrono::milliseconds kBetweenLooks(20);
  std::unique_lock turn(turn_, std::defer_lock);
  while (!turn.try_lock_until(std::chrono::system_clock::now() + kBetweenLooks)) {
    if (cancel != nullptr && *cancel) throw Cancelled();
  }
  return turn;
}

}  // namespace vedette::tabletop
