#pragma once

#include "play/actions.hpp"
#include "play/rerun.hpp"
#include "vedette/saved_game.hpp"

namespace vedette {

struct SavedGame::Data {
  GameHistory history;
  /// Loaded when first needed, since a record can be read even if its rules cannot.
  mutable std::optional<Setup> rules;

  [[nodiscard]] Setup setup() const {
    if (!rules) rules = resume(history, "the record's position");
    return carried_forward(*rules, history.latest());
  }
};

}  // namespace vedette
