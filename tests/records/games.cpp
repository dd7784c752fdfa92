#include "records/games.hpp"

#include "vedette/simulate.hpp"

namespace vedette::testing {

std::string skirmish(const std::string& head) {
  return head + R"(
scenario = { turns = 3 }
objective = [{ name = "the well", at = [340, 340] }]
unit = [
  { id = "a", side = "red", type = "spears", strength = 4, at = [300, 300], facing = 0 },
  { id = "b", side = "red", type = "spears", strength = 4, at = [420, 300], facing = 0 },
  { id = "c", side = "blue", type = "blades", strength = 4, against = "a" },
  { id = "d", side = "blue", type = "bows", strength = 4, at = [420, 380], facing = 180 },
])";
}

std::string record_of_battle(const TextFile& position, uint64_t number) {
  return SavedGame::simulate(position, {.players = {"red=random", "blue=random"}}, number).record();
}

SavedGame brawl(const std::string& head) {
  return SavedGame::begin({"brawl.toml", head + R"(
rules = "house"
unit = [
  { id = "a", side = "red", type = "spears", strength = 6, at = [300, 300], facing = 0 },
  { id = "b", side = "blue", type = "spears", strength = 3, against = "a" },
])"});
}

std::string rewritten(const std::string& record, const std::function<void(GameHistory&)>& change) {
  GameHistory history = read_record(record, "game.json");
  change(history);
  return write_record(history);
}

}  // namespace vedette::testing
