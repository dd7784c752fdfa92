// The file's measure applies to the stats and conditions that are lengths.

#include "rosters/muster.hpp"
#include "system/files.hpp"
#include "vedette/saved_game.hpp"

namespace vedette::scrawl {
namespace {

const std::string kInches = "measure = 'in'\n";

std::string with_stats(const std::string& stats) {
  return unit("a", "at = [10, 10]\nstats = { " + stats + " }");
}

double stat_of(const Setup& setup, const std::string& name) { return nth(setup, 0).profile->stats.at(name); }

Settings with_mechanic(const std::string& keys) {
  return {.use = {"own.lua"}, .files = Files{{"own.lua", "return mechanic { name = 'own', " + keys + " }"}}};
}

TEST(Lengths, AmongTheShippedStatsAreInTheFilesMeasure) {
  const Cases cases{{"move", kHouse},
                    {"range", kElements},
                    {"move", "rules = 'hex-medieval'\n"},
                    {"zone", "rules = 'horse-and-musket'\n"},
                    {"march", "rules = 'kriegsspiel'\n"},
                    {"in_action", kHouse + "use = 'paced-move'\n"},
                    {"horsed_move", "rules = 'little-wars'\n"},
                    {"pursuit", kHouse + "use = 'card-pursuit'\n"},
                    {"unformed_move", kHouse + "use = 'controlled-pursuit'\n"},
                    {"open_move", kHouse + "use = 'hoplite-pursuit'\n"},
                    {"no_formation_move", kHouse + "use = 'hoplite-pursuit'\n"}};
  for (const auto& [stat, rules] : cases) {
    const auto setup = read(rules + kInches + with_stats(stat + " = 12, worth = 3"));
    EXPECT_EQ(stat_of(setup, stat), 304.8) << stat;
    EXPECT_EQ(stat_of(setup, "worth"), 3);
    EXPECT_THAT(written(setup),
                AllOf(StartsWith("format = 2\n"), ::testing::ContainsRegex(stat + " = 12[, ]")));
  }
}

TEST(Lengths, InARosterOrAFlagAreInTheFilesMeasure) {
  const auto setup = from_csv("Type,Move,V Foot\nBlades,4,5\n", kElements + kInches);
  EXPECT_EQ(stat_of(setup, "move"), 101.6);
  EXPECT_EQ(stat_of(setup, "v_foot"), 5);
  EXPECT_EQ(stat_of(read(kHouse + kInches + with_stats(""), {.set = {"a.stats.move=2,5"}}), "move"), 63.5);
  EXPECT_EQ(stat_of(read(kHouse + kInches + with_stats("move = 2"), {.rules = "elements"}), "move"), 50.8);
}

TEST(Lengths, InAConditionAreInTheFilesMeasure) {
  const auto setup = read(
      kHouse + kInches +
      unit("a",
           "at = [10, 10]\nconditions = { moved = 2, started = { x = 2, y = '1.23456mm', facing = 90 } }"));
  EXPECT_EQ(
      nth(setup, 0).conditions,
      Record({}, {{"moved", 2}, {"started", Record({}, {{"x", 50.8}, {"y", 1.23456}, {"facing", 90}})}}));
  EXPECT_EQ(read(written(setup)).state.table.units, setup.state.table.units);
}

TEST(Lengths, ThatLookLikeCellsAreRefused) {
  const std::string hexes = "rules = 'hex-medieval'\n";
  EXPECT_THAT(refusal(hexes + kRedFile, with_csv("type,move\nknights,3\n")),
              StartsWith("red.csv:2:2: 'move' is a length, not a number of cells: write 150 for 3 cells"));
  const auto setup = from_csv("type,move,range\nknights,150,3mm\n", hexes);
  EXPECT_EQ(stat_of(setup, "move"), 150);
  EXPECT_EQ(stat_of(read(written(setup)), "range"), 3);
}

TEST(Lengths, MayBeDeclaredByAUsersRule) {
  const Settings own = with_mechanic("stats = { 'reach', 'grit' }, lengths = { 'reach' }");
  const auto setup = read(kHouse + kInches + with_stats("reach = 2, grit = '2'"), own);
  EXPECT_EQ(stat_of(setup, "reach"), 50.8);
  EXPECT_EQ(stat_of(setup, "grit"), 2);
  EXPECT_THAT(setup.warnings(), IsEmpty());
  EXPECT_THAT(refusal(kHouse + kInches + with_stats("grit = '2in'"), own),
              HasSubstr("'grit' must be a number, with no measure"));
  EXPECT_THAT(refusal(kElements + with_stats("v_foot = '2in'")),
              HasSubstr("'v_foot' must be a number, with no measure"));
}

TEST(Lengths, ThatAUsersRuleDoesNotDeclareKeepTheirMeasure) {
  const Settings own = with_mechanic("stats = { 'reach' }");
  const auto setup = read(kHouse + kInches + with_stats("reach = '2in'"), own);
  EXPECT_EQ(stat_of(setup, "reach"), 50.8);
  EXPECT_THAT(setup.warnings(), ElementsAre(HasSubstr("'reach' is read as 50.8 mm")));
  EXPECT_EQ(stat_of(read(written(setup), with_mechanic("lengths = { 'reach' }")), "reach"), 50.8);
}

const std::string kStored = VEDETTE_SOURCE_DIR "/tests/fixtures/format-1/";

TEST(Lengths, OfFormat1StayInMillimetres) {
  const std::string stored = read_file(kStored + "inches.toml");
  for (const std::string& text :
       {stored, written(read(stored)), read_file(kStored + "../format-2/inches.toml"),
        SavedGame::load(kStored + "inches.json").position()}) {
    const auto setup = read(text);
    EXPECT_EQ(stat_of(setup, "move"), 304.8) << text;
    EXPECT_EQ(nth(setup, 1).profile->stats.at("range"), 228.6);
    EXPECT_EQ(nth(setup, 0).conditions["started"]["x"], Value(254));
  }
  EXPECT_EQ(stat_of(read(stored, {.set = {"horse.stats.move=2"}}), "move"), 50.8);
  EXPECT_EQ(stat_of(from_csv("type,move\nblades,100\n", "format = 1\n" + kElements + kInches), "move"), 100);
}

}  // namespace
}  // namespace vedette::scrawl
