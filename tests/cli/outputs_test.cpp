#include <fmt/core.h>

#include "cli/program.hpp"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

class Outputs : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    write("war/army.csv", "Name,Type\nGuard,spears\n");
    write("war/war.toml", R"(rules = "house"
use = ["../duel.lua"]
roster = [{ side = "red", file = "army.csv" }, { side = "blue", troops = "spears" }])");
    write("other.lua", "return mechanic { name = 'other', summary = 'It does nothing.' }");
    ASSERT_EQ(
        shell("ln -s war/army.csv soft && ln war/army.csv hard && ln -s war folder && ln -s new.svg loose")
            .status,
        0);
  }

  [[nodiscard]] std::string all_files() const {
    return shell("find . -type f ! -name '.*' | sort | grep -E 'lua|csv|toml|svg|json' | xargs cat").out;
  }
};

TEST_F(Outputs, NoneReplacesAnInputHoweverItIsSpelt) {
  const std::string before = all_files();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"simulate war/war.toml --csv war/army.csv", "the roster"},
      {"simulate war/war.toml --svg ./war/../war/army.csv", "the roster"},
      {"simulate war/war.toml --battle 1 --record soft", "the roster"},
      {"odds war/war.toml --svg hard", "the roster"},
      {"draw war/war.toml --svg folder/army.csv", "the roster"},
      {"rule war/war.toml --out war/army.csv", "the roster"},
      {"rule war/war.toml --out duel.lua", "the rules in"},
      {"rule fight.toml --use other.lua --record other.lua", "the rules in"},
      {"odds fight.toml --rules other.lua --svg other.lua", "the rules in"},
      {"compare fight.toml --mechanics pool+other.lua --csv other.lua", "the rules in"},
      {"compare fight.toml --books house,other.lua --svg other.lua", "the rules in"},
      {"compare fight.toml --baseline war/war.toml --csv soft", "the roster"},
      {"compare fight.toml --baseline war/war.toml --csv folder/war.toml", "the baseline"},
      {"rule fight.toml --out fight.toml --record fight.toml", "the position"},
      {"rule fight.toml --svg new.svg --record loose", "the picture"}};
  for (const auto& [arguments, input] : cases) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("would replace " + input)) << arguments;
  }
  EXPECT_EQ(all_files(), before);
}

TEST_F(Outputs, OneThatCannotBeWrittenIsFoundBeforeAnyWork) {
  for (const std::string path : {"nowhere/out", "war", "fight.toml/out"}) {
    for (const char* command :
         {"rule fight.toml --ask --out", "rule fight.toml --ask --record", "odds fight.toml --svg",
          "compare fight.toml --csv", "simulate war/war.toml -n 1000000000 --csv"}) {
      const Outcome outcome = run(fmt::format("{} {}", command, path), "6\n1\n");
      EXPECT_EQ(outcome.status, 2) << command;
      EXPECT_EQ(outcome.out, "") << command;
      EXPECT_THAT(outcome.err, ::testing::StartsWith("error: cannot write '" + path + "'"));
    }
  }
  EXPECT_THAT(run("rules check duel.lua -n 1000000 --save fight.toml/faults").err, HasSubstr("cannot write"));
}

TEST_F(Outputs, APositionThatWouldNotOpenAgainIsNotWritten) {
  // Three notes of 900 kB pass a position's limit of 2 MB.
  write_duel("for i = 1, 3 do game.remember('note' .. i, ('x'):rep(900000)) end");
  const std::string before = read("duel.toml");
  const Outcome outcome = run("rule duel.toml --out duel.toml");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("could not be opened again"));
  EXPECT_EQ(read("duel.toml"), before);
}

}  // namespace
}  // namespace vedette::testing
