#include "picture/reading.hpp"
#include "simulate/field.hpp"

namespace vedette::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Series, FindsTheKnownChancesOfARiggedBattle) {
  const auto json = json_of(simulation(kSuddenDeath, {.battles = 1000}));
  const int red = json["wins"]["red"];
  const int blue = json["wins"]["blue"];
  const int draws = json["draws"];
  // Three standard deviations.
  EXPECT_NEAR(red, 500, 48);
  EXPECT_NEAR(blue, 250, 41);
  EXPECT_EQ(red + blue + draws, 1000);
  EXPECT_EQ(json["at_limit"], draws);
  EXPECT_EQ(json["turns"]["battles"]["1"], 1000);
  EXPECT_EQ(json["units"]["a"]["lost"], 3 * blue);
  EXPECT_EQ(json["units"]["b"]["gone"], red);
  const auto& credited = json["mechanics"]["sudden-death"];
  EXPECT_EQ(credited["battles"], red + blue);
  EXPECT_EQ(credited["results"], red + blue);
  EXPECT_EQ(credited["losses"], 2 * red + 3 * blue);
}

TEST(Series, TakesTheTurnLimitFromAFlag) {
  // A turn decides 3/4 of the battles, so two leave 1/16.
  const auto json = json_of(simulation(kSuddenDeath, {.battles = 320}, {.set = {"scenario.turns=2"}}));
  EXPECT_NEAR(json["draws"], 20, 13);
  EXPECT_NEAR(json["turns"]["mean"], 1.25, 0.075);
}

TEST(Series, IsTheSameOnAnyNumberOfThreads) {
  for (const Series& series : {Series{.battles = 24, .players = {"blue=random"}},
                               Series{.battles = 2, .players = {"red=search"}, .nodes = 100}}) {
    const std::string alone = simulation(kSkirmish, series).json();
    for (const size_t threads : {2, 4}) EXPECT_EQ(simulation(kSkirmish, series, {}, {threads}).json(), alone);
  }
}

TEST(Series, DiffersWithTheSeed) {
  const auto units = [](uint64_t seed) { return json_of(simulation(kSuddenDeath, {200, seed}))["units"]; };
  EXPECT_NE(units(1), units(2));
}

TEST(Series, CreditsMechanicsWithNothingThatPlayersOnlyImagine) {
  const auto json = json_of(simulation(kSkirmish, {.battles = 4, .players = {"red=search"}, .nodes = 100}));
  int credited = 0;
  for (const auto& mechanic : json["mechanics"]) credited += mechanic["losses"].get<int>();
  EXPECT_GT(credited, 0);
  EXPECT_EQ(credited, json["units"]["a"]["lost"].get<int>() + json["units"]["b"]["lost"].get<int>());
}

TEST(Series, CountsModifiers) {
  // It gives red's one unit a modifier in each round, and each round has one result.
  const Settings edge{.use = {VEDETTE_SOURCE_DIR "/tests/house/lua/edge.lua"}};
  const auto mechanics = json_of(simulation(kSkirmish, {.battles = 4}, edge))["mechanics"];
  EXPECT_GT(mechanics["edge"]["modifiers"], 0);
  EXPECT_EQ(mechanics["edge"]["modifiers"], mechanics["pool"]["results"]);
}

TEST(Series, NamesTheFirstBattleInWhichAScriptFails) {
  const Settings jinxed{.set = {"sudden-death.jinx=2"}};
  const std::string error = error_of([&] { simulation(kSuddenDeath, {}, jinxed); });
  ASSERT_THAT(error, ContainsRegex("^battle [0-9]+, turn 1: .*sudden-death.lua.*jinxed"));
  EXPECT_EQ(error_of([&] { simulation(kSuddenDeath, {}, jinxed, {.threads = 4}); }), error);
  const uint64_t failing = std::stoull(error.substr(error.find(' ')));
  EXPECT_EQ(json_of(simulation(kSuddenDeath, {.battles = failing - 1}, jinxed))["battles"], failing - 1);
}

TEST(Series, WhenCancelledHasTheResultsOfAShorterOne) {
  std::atomic<bool> cancel = false;
  const auto progress = [&](uint64_t played, uint64_t total) { cancel = played >= total / 100; };
  const Simulation stopped = simulation(kSuddenDeath, {.battles = 25'000}, {},
                                        {.threads = 3, .progress = progress, .cancel = &cancel});
  EXPECT_TRUE(stopped.cut_short());
  auto json = json_of(stopped);
  EXPECT_THAT(stopped.text(), HasSubstr("Cut short after " + json["battles"].dump() + " of 25000"));
  json["cut_short"] = false;
  json["planned"] = json["battles"];
  EXPECT_EQ(json, json_of(simulation(kSuddenDeath, {.battles = json["battles"]})));
}

TEST(Series, CancelledAtOnceStillReports) {
  const std::atomic<bool> cancel = true;
  for (const char* sweep : {"", "a.strength=1..3"}) {
    const Simulation stopped = simulation(kSuddenDeath, {.sweep = sweep}, {}, {.cancel = &cancel});
    EXPECT_EQ(json_of(stopped)["battles"], 0);
    EXPECT_THAT(stopped.text(), HasSubstr("Cut short after 0"));
    EXPECT_THAT(stopped.svg(), HasSubstr("Cut short after 0"));
    EXPECT_THAT(stopped.csv(), HasSubstr("battles"));
  }
}

TEST(Series, IsReportedAlikeInEveryForm) {
  const Simulation certain = simulation(kSuddenDeath, {.battles = 10}, {.set = {"a.stats.kill_on=1"}});
  // Wilson's lower bound for 10 of 10 is 10 / 13.8415.
  EXPECT_THAT(certain.text(), ContainsRegex("red wins +10 +100% +72.2% to 100%"));
  EXPECT_THAT(certain.text(), HasSubstr("favours red"));
  EXPECT_THAT(certain.csv(), HasSubstr("\nwins,red,,10,10,1,0.722467,1\n"));
  EXPECT_THAT(certain.csv(), HasSubstr("\nlost,blue,b,10,20,2,,\n"));
  const Picture chart(certain.svg());
  EXPECT_THAT(chart.texts(false), ::testing::Contains("72.2% to 100%"));
  EXPECT_THAT(chart.collisions(), IsEmpty());
}

TEST(Sweeping, FindsWhereARiggedBattleIsEven) {
  // Red wins p and blue (1 - p) / 2. Red's lead is 1/4 when it kills on 4, and -1/4 on 6.
  const Simulation swept = simulation(kSuddenDeath, {.battles = 300, .sweep = "a.stats.kill_on=2..6:2"});
  const auto json = json_of(swept);
  EXPECT_EQ(json["battles"], 900);
  ASSERT_EQ(json["sweep"]["even"].size(), 1);
  EXPECT_NEAR(json["sweep"]["even"][0]["at"], 5, 0.4);
  EXPECT_EQ(json["sweep"]["values"][1]["wins"], json_of(simulation(kSuddenDeath, {.battles = 300}))["wins"]);
  EXPECT_THAT(swept.text(), HasSubstr("between 4 and 6"));
  EXPECT_THAT(swept.csv(), StartsWith("\uFEFFa.stats.kill_on,battles,red wins,"));
  const Picture chart(swept.svg());
  EXPECT_EQ(chart.all("point").size(), 9);
  EXPECT_EQ(chart.all("even").size(), 1);
  EXPECT_THAT(chart.collisions(), IsEmpty());
}

TEST(Sweeping, SaysWhenItIsNowhereEven) {
  EXPECT_THAT(simulation(kSuddenDeath, {.battles = 40, .sweep = "a.stats.kill_on=1..2"}).text(),
              HasSubstr("not even anywhere from 1 to 2: red is ahead"));
}

}  // namespace
}  // namespace vedette::testing
