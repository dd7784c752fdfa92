#include "cli/program.hpp"

namespace vedette::testing {
namespace {

using nlohmann::json;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using Rule = Program;

TEST_F(Rule, TypedDiceGoToTheActingUnitFirst) {
  // 3 + 6 beats 5 + 1, and the blades recoil their depth of 15 mm.
  const Outcome outcome = run("rule fight.toml --dice 6,1 --json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  const json legion = outcome.json()["units"]["legion"];
  EXPECT_EQ(legion["fate"], "recoiled");
  EXPECT_EQ(legion["at"], json({300, 315}));
  EXPECT_EQ(legion["facing"], 180);
  EXPECT_EQ(legion["strength"], 1);
  EXPECT_EQ(legion["prisoners"], 0);
  EXPECT_FALSE(outcome.json().contains("seed"));
}

TEST_F(Rule, TheTextEndsWithHowEachUnitStands) {
  EXPECT_THAT(run("rule fight.toml --dice 6,1").out,
              ContainsRegex("legion .blue blades. +recoiled +at 300, 315"));
  EXPECT_THAT(run("rule duel.toml --dice 2").out, ContainsRegex("b .blue spears. +held +4 left of 6"));
}

TEST_F(Rule, ADrawnSeedIsPrintedAndRepeatsTheRuling) {
  const std::string text = run("rule fight.toml").out;
  const size_t at = text.find("--seed ");
  ASSERT_NE(at, std::string::npos);
  EXPECT_EQ(run("rule fight.toml " + text.substr(at, text.find('\n', at) - at)).out, text);

  const json drawn = run("rule fight.toml --json").json();
  EXPECT_LE(drawn["seed"].dump().size(), 6);
  EXPECT_EQ(run("rule fight.toml --json --seed " + drawn["seed"].dump()).json(), drawn);
}

TEST_F(Rule, AskPromptsOnStandardErrorUntilADieIsPossible) {
  const Outcome asked = run("rule fight.toml --ask --json", "9\n6\n1\n");
  EXPECT_THAT(asked.err, ContainsRegex("phalanx's roll.*cannot show '9'.*legion's roll"));
  EXPECT_EQ(asked.out, run("rule fight.toml --dice 6,1 --json").out);
}

TEST_F(Rule, AskTakesATotalOfHits) {
  write_duel("b:lose(dice.hits { count = 6, least = 5, unit = a })");
  EXPECT_EQ(run("rule duel.toml --ask --json", "2 hits\n").json()["units"]["b"]["strength"], 4);
}

TEST_F(Rule, InputThatEndsEarlyLeavesThePositionAlone) {
  const std::string before = read("fight.toml");
  const Outcome outcome = run("rule fight.toml --ask --out fight.toml", "6\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("too few dice"));
  EXPECT_EQ(read("fight.toml"), before);
}

TEST_F(Rule, OnlyATerminalIsAskedForDecisions) {
  EXPECT_THAT(run_on_terminal("rule duel.toml --ask --json", "wait\n"), HasSubstr(R"("choice": "wait")"));
  const json piped = run("rule duel.toml --ask --json", "2\n").json();
  EXPECT_EQ(piped["decisions"][0]["choice"], "strike");
  EXPECT_EQ(piped["units"]["b"]["strength"], 4);
}

TEST_F(Rule, OutCarriesAGameFromFileToFile) {
  write("turns/.keep", "");
  ASSERT_EQ(run("rule duel.toml --dice 1 --out turns/2.toml").status, 0);
  ASSERT_EQ(run("rule turns/2.toml --dice 2 --out turns/2.toml").status, 0);
  const json odds = run("odds turns/2.toml --json").json();
  EXPECT_EQ(odds["units"]["b"]["strength"], json({{"0", "2/3"}, {"1", "1/6"}, {"2", "1/6"}}));
}

TEST_F(Rule, ARulingIsPrintedThoughTheDiskThenProvesFull) {
  const Outcome outcome = run("rule fight.toml --dice 6,1 --out /dev/full");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("recoiled"));
  EXPECT_THAT(outcome.err, HasSubstr("cannot write '/dev/full'"));
}

TEST_F(Rule, ARulingThatNeverEndsIsAnError) {
  write_duel("game.queue(spin)", "local spin\nspin = step('spin', function() game.queue(spin) end)");
  const Outcome outcome = run("rule duel.toml");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("has not ended"));
}

}  // namespace
}  // namespace vedette::testing
