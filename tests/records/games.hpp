#pragma once

#include <functional>

#include <gmock/gmock.h>

#include "record/game_history.hpp"
#include "vedette/saved_game.hpp"

namespace vedette::testing {

/// Two units a side, a move apart, for three turns. `head` gives the rules.
std::string skirmish(const std::string& head = "rules = 'house'");

/// The record of a battle between random players, who take decisions at random too.
std::string record_of_battle(const TextFile& position, uint64_t number = 1);

/// Red's 6 against blue's 3, under the house rule that each rolls a die and hits on 5 or 6.
SavedGame brawl(const std::string& head = "");

/// The record as another version of the program might have written it, with a checksum to match.
std::string rewritten(const std::string& record, const std::function<void(GameHistory&)>& change);

inline Playback playback_of(const std::string& record) {
  return Playback(SavedGame::parse(record, "game.json"));
}

}  // namespace vedette::testing
