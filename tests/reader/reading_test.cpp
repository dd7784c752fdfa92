#include "reader/scrawl.hpp"

namespace vedette::scrawl {
namespace {

TEST(Reading, OnlyRulesAndUnitsAreNeeded) {
  const auto setup = read(kDrill + kA);
  EXPECT_EQ(setup.state.table.ground->width.mm(), 900);
  EXPECT_EQ(setup.state.table.ground->depth.mm(), 700);
  EXPECT_EQ(setup.action, Record({}, {{"do", "melee"}}));
  EXPECT_EQ(nth(setup, 0).pose, pose(300, 300, 0));
  EXPECT_EQ(nth(setup, 0).strength, 12);
  EXPECT_EQ(nth(setup, 0).profile->name, "a");
  EXPECT_THAT(setup.warnings(), IsEmpty());
  EXPECT_THAT(setup.remarks, IsEmpty());
}

TEST(Reading, EveryMeasure) {
  const std::vector<std::pair<std::string, double>> widths{
      {"4", 40},          {"'4'", 40},     {"'45mm'", 45},   {"'4.5 CM'", 45},     {"'0.1m'", 100},
      {"'2in'", 50.8},    {"'2\"'", 50.8}, {"'1ft'", 304.8}, {"'2 inches'", 50.8}, {"'200p'", 100},
      {"'50 paces'", 25}, {"'1.5bw'", 90}};
  for (const auto& [written, mm] : widths) {
    const auto setup = read(kDrill + "measure = 'cm'\n" + unit("a", "at = [30, '1ft']\nwidth = " + written));
    EXPECT_EQ(nth(setup, 0).profile->width.mm(), mm) << written;
    EXPECT_EQ(nth(setup, 0).pose, pose(300, 304.8, 0));
  }
}

TEST(Reading, KeywordsInAnyCase) {
  const auto setup =
      read("rules = 'House'\n" + unit("a", "at = [300, 300]\ntraits = ['GENERAL']", "Light Horse") +
           "[[unit]]\nid = 'b'\nside = 'RED'\ntype = 'Pk'\nagainst = 'a'\nedge = 'Rear'\n"
           "[action]\ndo = 'End Turn'\nrounds = 'ALL'");
  EXPECT_EQ(nth(setup, 0).profile->type, "light-horse");
  EXPECT_TRUE(nth(setup, 0).profile->has("general"));
  EXPECT_EQ(nth(setup, 1).profile->side, "red");
  EXPECT_EQ(nth(setup, 1).pose, pose(300, 270, 0));
  EXPECT_EQ(setup.action, Record({}, {{"do", "end-turn"}, {"rounds", "all"}}));
}

TEST(Reading, AStatedStatIsNoLongerAHouseValue) {
  const auto setup = read(kDrill + unit("a", "at = [300, 300]\nstats = { Nerve = 5, fire-power = 1 }"));
  EXPECT_EQ(nth(setup, 0).profile->stats.at("nerve"), 5);
  EXPECT_EQ(nth(setup, 0).profile->stats.at("fire_power"), 1);
  EXPECT_THAT(nth(setup, 0).profile->house_stats, ElementsAre("move"));
}

TEST(Reading, UnknownStatsTraitsAndConditionsAreKeptWithAWarning) {
  const auto setup =
      read(kDrill +
           unit("a", "at = [300, 300]\ntraits = ['genral']\nstats = { nerv = 1 }\nconditions = ['shakn']"));
  EXPECT_TRUE(nth(setup, 0).profile->has("genral"));
  EXPECT_EQ(nth(setup, 0).profile->stats.at("nerv"), 1);
  EXPECT_TRUE(nth(setup, 0).conditions["shakn"].flag());
  EXPECT_THAT(setup.warnings(),
              ::testing::UnorderedElementsAre(
                  StartsWith("test.toml:7:11: unknown trait 'genral'; did you mean 'general'?"),
                  StartsWith("test.toml:8:11: unknown stat 'nerv'; did you mean 'nerve'?"),
                  StartsWith("test.toml:9:15: unknown condition 'shakn'; did you mean 'shaken'?")));
}

TEST(Reading, AThirdSideIsPointedOut) {
  const auto setup =
      read(kHouse + kPair + "[[unit]]\nid = 'c'\nside = 'bleu'\ntype = 'infantry'\nbehind = 'b'");
  EXPECT_THAT(setup.warnings(), ElementsAre(HasSubstr("'bleu' is a third side")));
}

TEST(Reading, RanksResizeABaseThatGoesByFiles) {
  const Unit column = nth(read(kDrill + unit("a", "at = [300, 300]\nranks = 4")), 0);
  EXPECT_EQ(column.files(), 3);
  EXPECT_EQ(column.profile->width.mm(), 30);
  EXPECT_EQ(column.profile->depth.mm(), 40);
  const Unit fixed = nth(read(kHouse + unit("a", "at = [300, 300]\nstrength = 7\nranks = 2")), 0);
  EXPECT_EQ(fixed.files(), 4);
  EXPECT_EQ(fixed.profile->width.mm(), 40);
}

TEST(Reading, UnitsOffTheTableNeedNoPlace) {
  const auto setup =
      read(kHouse + unit("b", "inside = 'a'") + kA + unit("c", "status = 'captured'\nprisoners = 4") +
           unit("d", "status = 'off-table'"));
  EXPECT_EQ(nth(setup, 0).presence, Presence::kInside);
  EXPECT_EQ(nth(setup, 0).host, unit_id(1));
  EXPECT_EQ(nth(setup, 0).pose, pose(300, 300, 0));
  EXPECT_EQ(nth(setup, 2).strength, 0);
  EXPECT_EQ(nth(setup, 2).prisoners, 4);
  EXPECT_EQ(nth(setup, 3).presence, Presence::kOffTable);
}

TEST(Reading, TerrainDecksAndNotes) {
  const auto setup = read(kHouse + "title = 'Ford'\n" + kPair +
                          "[[terrain]]\nkind = 'Wood'\nname = 'Copse'\nside = 'Blue'\ngoing = 'good'\n"
                          "outline = [[0, 0], ['1in', 0], [0, 90], [0, 0]]\n"
                          "[decks.fate]\nace = 4\n[notes]\nleader = { unit = 'b' }");
  const Terrain& wood = setup.state.table.ground->terrain.at(0);
  EXPECT_THAT((Names{setup.title, wood.kind, wood.name, wood.side, wood.going}),
              ElementsAre("Ford", "wood", "Copse", "blue", "good"));
  EXPECT_THAT(wood.outline.points, ElementsAre(Vec{0, 0}, Vec{25.4, 0}, Vec{0, 90}));
  EXPECT_EQ(setup.state.decks["fate"]["ace"], Value(4));
  EXPECT_EQ(setup.state.notes["leader"], Value(unit_id(1)));
}

TEST(Reading, ActionKeysAreReadByKind) {
  const auto setup =
      read(kDrill + kPair +
           "[action]\ndo = 'parade'\nunit = 'b'\nescort = ['a']\nto = ['1in', 2]\nahead = '-10p'\n"
           "wheel = -30\nface = 'Left'\nsalute = true\nrounds = 3");
  EXPECT_EQ(setup.action, Record({}, {{"do", "parade"},
                                      {"unit", unit_id(1)},
                                      {"escort", Record({unit_id(0)}, {})},
                                      {"to", Record({}, {{"x", 25.4}, {"y", 2}})},
                                      {"ahead", -5},
                                      {"wheel", -30},
                                      {"face", "left"},
                                      {"salute", true},
                                      {"rounds", 3}}));
}

TEST(Reading, AnOptionOfAMechanicNotInUseIsAWarning) {
  const std::string options = "[options]\npool.hit_on = 4\n";
  EXPECT_THAT(read(kHouse + options + kA).warnings(), IsEmpty());
  EXPECT_THAT(read(kHouse + options + kA, {.use = {"opposed"}}).warnings(),
              ElementsAre(StartsWith("test.toml:3:6: 'pool' is not in use")));
}

}  // namespace
}  // namespace vedette::scrawl
