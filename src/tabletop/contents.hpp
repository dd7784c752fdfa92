#pragma once

#include "tabletop/game.hpp"

namespace vedette::tabletop {

/// All that a Tabletop is.
struct Contents {
  std::string title;
  std::string rules;      ///< the rulebook's name
  size_t units = 0;       ///< as it was set up
  bool scenario = false;  ///< the position has one
  std::shared_ptr<WorkspacePool> workspaces;
  std::optional<Game> game;
  Names warnings;  ///< from reading the user's file
  Names undone;    ///< of a game that was taken back and set up afresh; the next game inherits them

  [[nodiscard]] const Draft& draft() const { return workspaces->draft(); }
  [[nodiscard]] bool may_be_set_up() const { return !game || game->untouched(); }
  /// The table as it now stands, with the action that is next in the natural course of things.
  [[nodiscard]] Setup now(const Workspace& workspace) const;
};

/// Throws InputError if there is none. It is as constant as the contents are.
auto& game_of(auto& contents) {
  if (!contents.game) Place{}.fail("no game has begun");
  return *contents.game;
}

/// A table to set up, from a position that has been read.
Contents contents_of(Setup setup);
/// A table on which a record's game goes on, with people playing.
Contents contents_of(GameHistory history);

/// One that nobody could guess.
uint64_t secret_seed();

}  // namespace vedette::tabletop
