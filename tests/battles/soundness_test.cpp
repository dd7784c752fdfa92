// Whole battles, checked after every action. VEDETTE_BATTLES sets how many of each kind are played.

#include <filesystem>

#include <gtest/gtest.h>

#include "battles/playing.hpp"
#include "players/greedy.hpp"
#include "players/match.hpp"
#include "players/random.hpp"
#include "players/search.hpp"
#include "support/naming.hpp"
#include "table/moves.hpp"

namespace vedette::testing {
namespace {

int battles_wanted(int usual) {
  const char* count = std::getenv("VEDETTE_BATTLES");
  return count != nullptr ? std::stoi(count) : usual;
}

/// By side: those who are free, held prisoner, or released and on their way home.
std::map<std::string, int> living(const Table& table) {
  std::map<std::string, int> count;
  for (const Unit& unit : table.units) {
    const int released = static_cast<int>(unit.conditions["released"].get_or(0.0));
    count[unit.profile->side] += unit.strength + unit.prisoners + released;
  }
  return count;
}

void expect_room_for_all(const Table& before, const Table& after) {
  const Survey survey(after);
  for (size_t i = 0; i < after.units.size(); ++i) {
    const Unit& unit = after.units[i];
    if (!unit.on_table() || (i < before.units.size() && before.units[i] == unit)) continue;
    const std::optional<Obstacle> under = obstacle_under(survey, unit_id(i), unit.base());
    EXPECT_FALSE(under) << unit.profile->id << " overlaps " << (under ? name_of(*under, survey) : "");
  }
}

/// Plays battle `number`, and returns the strength that both sides lost.
int play_checked(Field& field, bool greedy, uint64_t number) {
  SCOPED_TRACE((greedy ? "greedy battle " : "random battle ") + std::to_string(number));
  const auto player = [&](uint64_t seed) -> std::unique_ptr<Player> {
    if (greedy) return std::make_unique<GreedyPlayer>(field.worker);
    return std::make_unique<RandomPlayer>(field.worker.umpire, seed);
  };
  const auto red = player(2 * number);
  const auto blue = player(2 * number + 1);
  Match match(field.worker.umpire, field.setup.state, {{"red", red.get()}, {"blue", blue.get()}},
              {1, number});
  int losses = 0;
  while (!match.over() && !::testing::Test::HasFailure()) {
    const Table before = match.state().table;
    match.advance();
    expect_room_for_all(before, match.state().table);
    for (const auto& [side, left] : living(match.state().table)) {
      const int lost = living(before).at(side) - left;
      EXPECT_GE(lost, 0) << side << " has men from nowhere";
      losses += lost;
    }
    EXPECT_LE(turn_of(match.state()).number, field.worker.turn_limit);
  }
  field.worker.matchups.tidy_up();
  return losses;
}

Names shipped_battles() {
  Names files;
  for (const auto& file : std::filesystem::directory_iterator(VEDETTE_SOURCE_DIR "/examples/battles"))
    files.push_back(file.path().filename());
  std::ranges::sort(files);
  return files;
}

class ShippedBattle : public ::testing::TestWithParam<std::string> {};

TEST_P(ShippedBattle, IsPlayedToItsEnd) {
  Field field(GetParam());
  EXPECT_EQ(field.setup.warnings(), Names());
  int losses = 0;
  for (int number = 0; number < battles_wanted(3) && !HasFailure(); ++number) {
    play_checked(field, false, number);
    losses += play_checked(field, true, number);
  }
  EXPECT_GT(losses, 0);
  field.setup.book->check_no_hidden_state();
}

TEST_P(ShippedBattle, IsPlayedBySearch) {
  Field field(GetParam());
  WorkerPool worker_pool({&field.worker});
  SearchPlayer red(worker_pool, {.nodes = 1});
  GreedyPlayer blue(field.worker);
  Match match(field.worker.umpire, field.setup.state, {{"red", &red}, {"blue", &blue}}, {1, 1});
  EXPECT_NE(match.play_out().why, "");
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedBattle, ::testing::ValuesIn(shipped_battles()), name_for_test);

Names catalogue() {
  Names ids{"S01"};
  for (const auto& [letter, count] : {std::pair{'C', 23}, {'R', 19}, {'P', 12}}) {
    for (int number = 1; number <= count; ++number)
      ids.push_back(letter + std::string(number < 10 ? "0" : "") + std::to_string(number));
  }
  return ids;
}

class HouseBattle : public ::testing::TestWithParam<std::string> {};

TEST_P(HouseBattle, IsPlayedToItsEndWithAMechanicSwappedIn) {
  Field field("house.toml", {.use = {GetParam()}});
  int losses = 0;
  for (int number = 0; number < battles_wanted(1) && !HasFailure(); ++number) {
    losses += play_checked(field, false, number) + play_checked(field, true, number);
  }
  EXPECT_GT(losses, 0);
  field.setup.book->check_no_hidden_state();
}

INSTANTIATE_TEST_SUITE_P(With, HouseBattle, ::testing::ValuesIn(catalogue()), name_for_test);

}  // namespace
}  // namespace vedette::testing
