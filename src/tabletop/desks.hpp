#pragma once

#include <mutex>

#include "players/fixture.hpp"
#include "position/node.hpp"
#include "position/setup.hpp"
#include "vedette/vedette.hpp"

namespace vedette::tabletop {

/// A position that needs no disk.
struct Draft {
  std::string position;  ///< the text of its file
  Files scripts;
  std::vector<StandingOrder> orders;
};

/// The computer's players in the midst of a game, who remember their plans from one order to the next.
struct Staff {
  uint64_t moment = 0;  ///< of the game, when they last saw it
  std::map<std::string, std::unique_ptr<Player>> players;
};

/// A Lua state with the position loaded, for one thread at a time.
class Desk {
 public:
  explicit Desk(Setup loaded) : setup(std::move(loaded)) {}

  /// Made when first needed, since most desks never think.
  Crew& crew();

  const Setup setup;

 private:
  std::unique_ptr<Seat> seat_;
  std::unique_ptr<Crew> crew_;

 public:
  /// Declared last, as its players refer to the crew.
  Staff staff;
};

/// Lends desks for one draft, making another whenever all are in use.
class Desks {
 public:
  /// Those that think are kept apart, so that what they have learnt is there the next time.
  enum class Use : uint8_t { kLooking, kThinking };
  using Loan = std::unique_ptr<Desk, std::function<void(Desk*)>>;

  explicit Desks(Draft draft) : draft_(std::move(draft)) {}

  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] Node document() const;
  /// Reads a document with the draft's files and standing orders. `book` is as for read_position.
  [[nodiscard]] Setup read(Node document, std::shared_ptr<Book> book = {}) const;
  /// The loan must not outlive this.
  [[nodiscard]] Loan borrow(Use use);
  /// Large odds take a table's one turn, lest their memory add up. Throws Cancelled if `cancel` is set first.
  [[nodiscard]] std::unique_lock<std::timed_mutex> await_turn(const std::atomic<bool>* cancel);

 private:
  const Draft draft_;
  std::timed_mutex turn_;
  std::mutex mutex_;
  std::map<Use, std::vector<std::unique_ptr<Desk>>> idle_;
};

}  // namespace vedette::tabletop
