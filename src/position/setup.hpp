#pragma once

#include <memory>

#include "base/diagnostic.hpp"
#include "game/umpire.hpp"
#include "rules/book.hpp"

namespace vedette {

struct SetupSource;

/// A position as read: all that is needed to rule on it, and to write it out again.
struct Setup {
  std::string file;   ///< as the user named it
  std::string title;  ///< from the file's `title`; may be empty
  std::shared_ptr<Book> book;
  State state;
  /// `do`, and the keys of Book::action_keys: units as UnitId, points as {x, y}, lengths in mm, angles in
  /// degrees.
  Record action;
  Place action_place;
  std::vector<StandingOrder> orders;
  Ledger remarks;  ///< fallbacks, conversions and snaps, which open the ledger of any ruling
  std::vector<Diagnostic> doubts;
  std::shared_ptr<const SetupSource> source;  ///< what only the writer needs

  /// The doubts in words, each with its place, fit for a terminal.
  [[nodiscard]] Names warnings() const { return texts_of(doubts); }
  [[nodiscard]] Umpire umpire() const { return {.rules = book.get(), .orders = orders}; }
};

}  // namespace vedette
