#include "reader/scrawl.hpp"

namespace vedette::scrawl {
namespace {

TEST(Set, EditsUnitsTheTableAndTheAction) {
  const auto setup = read(
      kDrill + kPair + "conditions = ['shaken']\nfiles = 2",
      {.set = {"b.strength=6", "b.ranks=2", "b.stats.nerve=4", "b.conditions.charged=true", "b.name=42",
               "b.traits=general", "b.gap=1in", "table.width=2m", "action.rounds=all", "action.unit=b"}});
  const Unit b = nth(setup, 1);
  EXPECT_EQ(b.strength, 6);
  EXPECT_EQ(b.files(), 3);
  EXPECT_EQ(b.profile->stats.at("nerve"), 4);
  EXPECT_EQ(b.conditions, Record({}, {{"shaken", true}, {"charged", true}}));
  EXPECT_EQ(b.profile->name, "42");
  EXPECT_TRUE(b.profile->has("general"));
  EXPECT_EQ(b.pose, pose(300, 325.4, 180));
  EXPECT_EQ(setup.state.table.ground->width.mm(), 2000);
  EXPECT_EQ(setup.action, Record({}, {{"do", "melee"}, {"rounds", "all"}, {"unit", unit_id(1)}}));
}

TEST(Set, APlacementReplacesTheFiles) {
  const std::string text = kHouse + kPair + "edge = 'left'\ngap = 5";
  EXPECT_EQ(nth(read(text, {.set = {"b.at=100,200"}}), 1).pose, pose(100, 200, 0));
  EXPECT_EQ(nth(read(text, {.set = {"b.at=['4in', 200]"}}), 1).pose, pose(101.6, 200, 0));
  EXPECT_EQ(nth(read(text, {.set = {"b.behind=a"}}), 1).pose, pose(300, 275, 0));
}

TEST(Set, TellsAUnitFromWhatSharesItsName) {
  const auto setup = read(kHouse + unit("pool", "at = [300, 300]") + unit("pool.2", "behind = 'pool'"),
                          {.set = {"pool.strength=2", "pool.2.strength=3", "pool.hit_on=6"}});
  EXPECT_EQ(nth(setup, 0).strength, 2);
  EXPECT_EQ(nth(setup, 1).strength, 3);
  EXPECT_THAT(write_position(setup, ""), HasSubstr("pool.hit_on = 6\n"));
}

TEST(Set, ErrorsNameTheFlag) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"legion", "expected UNIT.KEY=VALUE"},
      {"strength=3", "expected UNIT.KEY=VALUE"},
      {"legion.strength=", "expected UNIT.KEY=VALUE"},
      {"legion.strength=many", "whole number"},
      {"legion.strenght=3", "did you mean 'strength'?"},
      {"legoin.strength=3", "did you mean 'legion'?"},
      {"pool.hiton=3", "did you mean 'hit_on'?"},
      {"pol.hit_on=3", "did you mean 'pool'?"},
      {"pool.hit_on=99", "at most"},
      {"legion.at=[1,", "not valid TOML"},
      {"table.height=3", "unknown key 'height'"},
      {"action.do=charg", "did you mean 'charge'?"}};
  const std::string text = kHouse + unit("legion", "at = [300, 300]");
  for (const auto& [flag, cause] : cases) {
    EXPECT_THAT(refusal(text, {.set = {flag}}), AllOf(StartsWith("--set " + flag + ": "), HasSubstr(cause)));
  }
}

TEST(Choose, GivesStandingOrders) {
  const auto setup = read(kDrill + kPair, {.choose = {"Reaction=stand", "b.reaction=flee"}});
  ASSERT_EQ(setup.orders.size(), 2);
  const auto words = [](const StandingOrder& order) {
    return Names{order.unit, order.decision, order.choice};
  };
  EXPECT_THAT(words(setup.orders[0]), ElementsAre("", "reaction", "stand"));
  EXPECT_THAT(words(setup.orders[1]), ElementsAre("b", "reaction", "flee"));
  EXPECT_EQ(refusal(kDrill + kPair, {.choose = {"reacton=flee"}}),
            "--choose reacton=flee: unknown decision 'reacton'; did you mean 'reaction'?");
  EXPECT_THAT(refusal(kDrill + kPair, {.choose = {"bb.reaction=flee"}}), HasSubstr("unknown unit 'bb'"));
}

TEST(SnapFlag, MustBeAShortDistance) {
  for (const std::string snap : {"-1mm", "near", "2yd", "1m"}) {
    EXPECT_THAT(refusal(kHouse + kA, {.snap = snap}), StartsWith("--snap " + snap + ": "));
  }
}

TEST(OtherRules, KeepTheGeometryAndConvertTheRest) {
  const auto setup = read(kDrill + unit("a", "at = ['600p', 300]\nformation = 'column'") +
                              unit("b", "against = 'a'\nstrength = 9", "knights") +
                              "[[terrain]]\nkind = 'bog'\noutline = [[0, 0], [9, 0], [0, 9]]",
                          {.rules = "house"});
  EXPECT_EQ(setup.book->facts().name, "house");
  EXPECT_EQ(setup.state.table.ground->width.mm(), 900);
  EXPECT_EQ(setup.state.table.ground->terrain.at(0).going, "bad");
  EXPECT_EQ(nth(setup, 0).pose, pose(300, 300, 0));
  EXPECT_EQ(nth(setup, 0).profile->depth.mm(), 60);
  EXPECT_EQ(nth(setup, 0).profile->formation, "column");
  EXPECT_EQ(nth(setup, 0).strength, 12);
  EXPECT_EQ(nth(setup, 1).profile->type, "knights");
  EXPECT_EQ(nth(setup, 1).profile->width.mm(), 60);
  EXPECT_EQ(nth(setup, 1).strength, 9);
  EXPECT_THAT(remarks_of(setup),
              ElementsAre(HasSubstr("a: strength 12 in drill"), HasSubstr("carries over as 9"),
                          HasSubstr("house has no terrain 'bog'")));
}

TEST(OtherRules, RemarkOnAFallbackAndOnAFormationDropped) {
  const auto setup =
      read(kHouse + unit("a", "at = [300, 300]\nformation = 'wedge'", "knights"), {.rules = kDrillPath});
  EXPECT_EQ(nth(setup, 0).profile->type, "cavalry");
  EXPECT_EQ(nth(setup, 0).profile->width.mm(), 40);
  EXPECT_THAT(remarks_of(setup), ::testing::Contains("a: drill has no knights, so it falls back to cavalry"));
  EXPECT_EQ(nth(setup, 0).profile->formation, "");
  EXPECT_THAT(remarks_of(setup), ::testing::Contains(HasSubstr("no formation 'wedge'")));
}

TEST(OtherRules, StandInForNone) {
  EXPECT_EQ(nth(read(kA, {.rules = kDrillPath}), 0).profile->width.mm(), 60);
}

TEST(Flags, SetOneSidesBreakPointAndLeaveTheOthers) {
  const auto setup =
      read(kHouse + kPair + "[scenario]\nbreak_point = 0.4", {.set = {"scenario.break_point.red=0.25"}});
  EXPECT_EQ(setup.state.notes["scenario"]["break_point"], Value(Record({}, {{"blue", 0.4}, {"red", 0.25}})));
}

TEST(Flags, MayBeTypedInWindows1252) {
  EXPECT_EQ(nth(read(kHouse + kA, {.set = {"a.name=L\xe9gion"}}), 0).profile->name, "Légion");
}

}  // namespace
}  // namespace vedette::scrawl
