#include <gmock/gmock.h>

#include "sandbox/script.hpp"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Sandbox, HasNoWayOut) {
  for (const std::string name :
       {"io", "os", "debug", "load", "loadfile", "dofile", "coroutine", "xpcall", "package", "collectgarbage",
        "rawset", "getmetatable", "next", "print", "_G", "engine"}) {
    const Script script("local it = " + name);
    EXPECT_THAT(script.error(), StartsWith(script.line(3) + " unknown global '" + name + "'"));
  }
  for (const std::string name :
       {"math.random", "math.sin", "string.dump", "string.gsub", "('').match", "table.move"}) {
    EXPECT_EQ(shown("type(" + name + ")"), "nil") << name;
  }
}

TEST(Sandbox, LetsNoRuleOpenAnotherFile) {
  const Script script(
      "", "require('core.library').open('mechanic', '" VEDETTE_SOURCE_DIR "/examples/downhill.lua', 0)");
  EXPECT_THAT(script.error(), HasSubstr("a rule cannot open"));
}

TEST(Sandbox, SuggestsAMisspeltName) {
  EXPECT_THAT(Script("dcie.d6()").error(), HasSubstr("did you mean 'dice'?"));
  EXPECT_THAT(Script("local n = a.strenght").error(), HasSubstr("did you mean 'strength'?"));
  EXPECT_THAT(Script("dice.sum { cuont = 2 }").error(), HasSubstr("did you mean 'count'?"));
  EXPECT_THAT(Script("", "require('core.mele')").error(), HasSubstr("did you mean 'core.melee'?"));
}

TEST(Sandbox, PlacesEveryErrorOnTheUsersLine) {
  for (const std::string body :
       {"local x = = 1", "error('no')", "local x = nil + 1", "a:lose('two')", "total = 1", "a.strength = 9",
        "require('core.melee').conclude({})", "error({})"}) {
    const Script script(body);
    EXPECT_THAT(script.error(), StartsWith(script.line(3))) << body;
  }
}

TEST(Sandbox, StopsALoopThatPcallWouldSwallow) {
  const Script script("while true do pcall(function() while true do end end) end");
  EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(3)), HasSubstr("loop for ever")));
}

TEST(Sandbox, StopsEatingMemoryThatPcallWouldSwallow) {
  const Script script("local s = 'x' while true do pcall(function() s = s .. s end) end");
  EXPECT_THAT(script.error(), AllOf(HasSubstr("256 MB"), HasSubstr("trial.lua")));
}

TEST(Sandbox, StopsEndlessRecursion) {
  EXPECT_THAT(Script("local function f() return 1 + f() end f()").error(), HasSubstr("stack overflow"));
}

TEST(Sandbox, BoundsLibraryCallsThatLoopInC) {
  EXPECT_THAT(Script("string.rep('', 1 << 60)").error(), HasSubstr("at most"));
  EXPECT_THAT(Script("setmetatable({}, { __gc = function() end })").error(), HasSubstr("__gc"));
  EXPECT_THAT(Script("setmetatable({}, { __len = function() end })").error(), HasSubstr("__len"));
}

TEST(Sandbox, RollsNoMoreThanItsLimitsOfDice) {
  const Script most("b:lose(dice.sum({ count = 1000, sides = 1000, explode = 20 }) // 250)");
  EXPECT_EQ(position(Script::kPosition, most.settings()).rule().units()[1].fate, "destroyed");
  EXPECT_THAT(Script("dice.sum({ count = 1001 })").error(), HasSubstr("to 1000, but got 1001"));
  EXPECT_THAT(Script("dice.sum({ sides = 1001 })").error(), HasSubstr("to 1000, but got 1001"));
  EXPECT_THAT(Script("dice.sum({ explode = 21 })").error(), HasSubstr("to 20, but got 21"));
}

TEST(Sandbox, RefusesBytecode) { EXPECT_THAT(Script("", "\x1bLuaT").error(), HasSubstr("compiled Lua")); }

TEST(Sandbox, PcallCatchesARulesOwnErrorButNotMissingDice) {
  EXPECT_EQ(shown("tostring(pcall(error, 'mine'))"), "false");
  const Script script("pcall(dice.d6, a)");
  EXPECT_THAT(error_of([&] { (void)script.rule(); }), HasSubstr("too few dice"));
}

TEST(Sandbox, IteratesAndSortsInAFixedOrder) {
  EXPECT_EQ(
      shown("keys",
            "local keys = '' for key in pairs({ z = 1, [b] = 1, m = 1, [7] = 1, [a] = 1, [-1] = 1 }) do "
            "keys = keys .. tostring(key) .. ' ' end"),
      "-1 7 m z a b ");
  EXPECT_EQ(
      shown(
          "table.concat(list, ' ')",
          "local list = { 'bb', 'c', 'aa', 'a', 'cc' } table.sort(list, function(x, y) return #x < #y end)"),
      "c a bb aa cc");
  EXPECT_EQ(shown("tostring({}) .. string.format(' %s', ipairs)"), "table function");
}

TEST(Sandbox, ReportsARuleThatRemembers) {
  const auto keeps = [](const std::string& name) {
    return AllOf(HasSubstr(name), HasSubstr("state of its own"));
  };
  EXPECT_THAT(Script("calls = calls + 1", "local calls = 0").error(),
              AllOf(keeps("'calls'"), HasSubstr("trial.lua")));
  EXPECT_THAT(Script("seen[a.id] = true", "local seen = {}").error(), keeps("'seen'"));
  EXPECT_THAT(Script("math.last = 1").error(), keeps("'math'"));
  // Six runs, so it ends as it began.
  EXPECT_THAT(Script("odd = not odd dice.d6()", "local odd = false").error(), keeps("'odd'"));
}

TEST(Sandbox, PlacesAFaultInADefinition) {
  const Script script("end, pursiut = function()");
  EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(2)), HasSubstr("did you mean 'pursuit'?")));
}

}  // namespace
}  // namespace vedette::testing
