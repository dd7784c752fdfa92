#include "support/hostile.hpp"

#include "cli/program.hpp"
#include "record/format.hpp"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Untrusted : public Program, public ::testing::WithParamInterface<Hostile> {
 protected:
  void expect_stopped(const std::string& arguments) const {
    const Outcome outcome = run(arguments, "", allowance_for(GetParam()));
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("duel.lua"), HasSubstr(GetParam().complaint))) << arguments;
    EXPECT_FALSE(exists("taken"));
  }
};

TEST_P(Untrusted, AMechanicIsStopped) {
  write_duel(GetParam().body, GetParam().top);
  expect_stopped("rule duel.toml");
  expect_stopped("odds duel.toml");
}

TEST_P(Untrusted, LuaInARecordIsStopped) {
  ASSERT_EQ(run("rule duel.toml --dice 3 --record game.json").status, 0);
  write_duel(GetParam().body, GetParam().top);
  record::Json game = record::Json::parse(read("game.json"));
  game.at("rules").at("files").at("duel.lua") = read("duel.lua");
  game.erase("checksum");
  game["checksum"] = record::checksum_of(game);
  write("game.json", game.dump());
  write("duel.lua", "error('the record should not need this file')");
  expect_stopped("replay game.json");
}

INSTANTIATE_TEST_SUITE_P(Each, Untrusted, ::testing::ValuesIn(hostile_scripts()),
                         ::testing::PrintToStringParamName());

using Allowance = Program;

TEST_F(Allowance, ARulebookIsHeldToItAsAMechanicIs) {
  ASSERT_EQ(run("rules new game --book").status, 0);
  write("game.lua", "while true do end\n" + read("game.lua"));
  for (const std::string command :
       {"odds game.toml", "draw game.toml", "simulate game.toml", "rules show game.lua"}) {
    const Outcome outcome = run(command, "", "VEDETTE_SCRIPT_SECONDS=0.5");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("game.lua:1: stopped after 0.5 s")) << command;
  }
}

TEST_F(Allowance, ASimulationEndsAtTheFirstRunaway) {
  write_duel("while true do end");
  const Outcome outcome = run("simulate duel.toml -n 100000", "", "VEDETTE_SCRIPT_SECONDS=0.5");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("battle 1,"), HasSubstr("loop for ever")));
}

TEST_F(Allowance, OddsMayTakeLongerThanAnyOneAction) {
  write_duel("for _ = 1, 200000 do end b:lose((dice.d6() + dice.d6() + dice.d6() + dice.d6()) % 2)");
  const Outcome outcome = run("odds duel.toml --json", "", "VEDETTE_SCRIPT_SECONDS=0.3");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.json()["units"]["b"]["strength"]["5"], "1/2");
}

TEST_F(Allowance, AnUnusableOneIsRefusedByName) {
  for (const std::string setting : {"VEDETTE_SCRIPT_SECONDS=0", "VEDETTE_SCRIPT_SECONDS=nan",
                                    "VEDETTE_SCRIPT_MEGABYTES=1GB", "VEDETTE_SCRIPT_MEGABYTES=-1"}) {
    const Outcome outcome = run("odds fight.toml", "", setting);
    EXPECT_EQ(outcome.status, 2) << setting;
    EXPECT_THAT(outcome.err, HasSubstr(setting.substr(0, setting.find('=')) + ": expected a number from"));
  }
}

}  // namespace
}  // namespace vedette::testing
