#include <set>

#include <gtest/gtest.h>

#include "players/match.hpp"
#include "players/random.hpp"
#include "position/position_file.hpp"
#include "system/files.hpp"
#include "table/cells.hpp"

namespace vedette {
namespace {

void expect_a_cell_each(const Table& table) {
  const Grid& grid = table.ground->cells();
  std::set<Cell> taken;
  for (const Unit& unit : table.units) {
    const Cell cell = cell_of(grid, unit);
    EXPECT_TRUE(!unit.on_table() || (grid.holds(cell) && taken.insert(cell).second)) << unit.profile->id;
  }
}

/// Plays the house battle at random, carried on to the grid that the mechanics need.
void expect_a_battle_with_losses(const Names& mechanics) {
  const std::string path = VEDETTE_SOURCE_DIR "/examples/battles/house.toml";
  const auto setup = read_position(read_file(path), path, {.use = mechanics});
  const Umpire umpire = setup.umpire();
  RandomPlayer player(umpire, 1);
  RandomPlayer other(umpire, 2);
  Match match(umpire, setup.state, {{"red", &player}, {"blue", &other}}, {.seed = 1});
  while (!match.over()) {
    match.advance();
    expect_a_cell_each(match.state().table);
  }
  EXPECT_FALSE(std::ranges::equal(setup.state.table.units, match.state().table.units, {}, &Unit::strength,
                                  &Unit::strength));
}

TEST(GridBattle, IsPlayedOutOnHexes) {
  expect_a_battle_with_losses({"hex-massed-attack", "hex-evade", "hex-zone"});
}

TEST(GridBattle, IsPlayedOutOnSquares) { expect_a_battle_with_losses({"box-withdrawal"}); }

}  // namespace
}  // namespace vedette
