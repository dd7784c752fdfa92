#include "cli/program.hpp"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Compare = Program;

TEST_F(Compare, PrintsATableAndWritesItsFiles) {
  const Outcome outcome =
      run("compare duel.toml --mechanics pool,duel.lua --mechanics C08 --csv t.csv --svg t.svg");
  EXPECT_EQ(outcome.status, 0);
  for (const std::string& result : {outcome.out, read("t.csv"), read("t.svg")}) {
    for (const char* name : {"pool", "duel", "flank-extra-die"}) EXPECT_THAT(result, HasSubstr(name));
  }
  EXPECT_THAT(read("t.csv"), StartsWith("\uFEFFname,id,side,unit,destroyed,"));
}

TEST_F(Compare, AnActionThatNoRowAllowsIsIllegal) {
  const Outcome outcome =
      run("compare duel.toml --mechanics pool,opposed --set b.gap=100 --set action.unit=a --csv t.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("illegal action"));
  EXPECT_FALSE(exists("t.csv"));
}

TEST_F(Compare, AFailingScriptIsBadInputAndNotASkippedRow) {
  write_duel("error('out of arrows')");
  const Outcome outcome = run("compare fight.toml --mechanics pool,duel.lua");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("out of arrows"));
}

TEST_F(Compare, TwoDraftsOfOneRuleAreNamedByTheirFiles) {
  write("old/duel.lua", read("duel.lua"));
  const auto rows = run("compare fight.toml --mechanics duel.lua,old/duel.lua --json").json()["rows"];
  EXPECT_EQ(rows[0]["name"], "duel.lua");
  EXPECT_EQ(rows[1]["name"], "old/duel.lua");
}

}  // namespace
}  // namespace vedette::testing
