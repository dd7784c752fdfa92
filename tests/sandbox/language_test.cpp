// A script gets what Lua's manual says, or else an error by its line.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sandbox/script.hpp"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

void expect_refused(const std::string& body, const std::string& words) {
  const Script script(body);
  EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(3)), HasSubstr(words))) << body;
}

TEST(IndexingByAComparison, GivesWhatTheComparisonInALocalDoes) {
  // Each use has the key at @, and leaves in `got` whether it was true.
  const std::vector<std::string> uses{"got = FLAGS[@]",
                                      "got = FLAGS[\n(@)\n]",
                                      "got = not FLAGS[not (@)]",
                                      "got = FLAGS[FLAGS[@] == true]",
                                      "got = FLAGS[nil or @]",
                                      "got = FLAGS[x and @]",
                                      "got = (function() return (function() return FLAGS[@] end)() end)()",
                                      "got = WORDS[@]:upper():sub(1, 1) == 'Y'",
                                      "got = select(2, 0, FLAGS[@], FLAGS[true])",
                                      "got = ({ FLAGS[false], FLAGS[@] })[2]",
                                      "if FLAGS[@] then got = true else got = false end",
                                      "local t = {} ;(function() t[@] = 1 end)() got = t[true] == 1",
                                      "local t = {} ;(function() t[@], t.n = 1, 2 end)() got = t[true] == 1",
                                      "local _ENV = FLAGS got = (function() return _ENV[@] end)()"};
  std::string body = "local tried = 0 for x = 1, 3 do local y, got = 2\n";
  for (const char* relation : {"==", "~=", "<", "<=", ">", ">="}) {
    for (const char* operands :
         {"x {} y", "x {} 2", "2 {} x", "x {} 2.0", "x * 1000 {} 2000", "x {} 2.5", "'' .. x {} '2'"}) {
      const std::string comparison = fmt::format(fmt::runtime(operands), relation);
      for (std::string use : uses) {
        use.replace(use.find('@'), 1, comparison);
        body +=
            fmt::format("got = nil do {} end do local want = {} assert(got == want) end tried = tried + 1\n",
                        use, comparison);
      }
    }
  }
  const Script script(
      body + "end ledger.note('tried %s', tried)",
      "local FLAGS, WORDS = { [true] = true, [false] = false }, { [true] = 'yes', [false] = 'no' }");
  EXPECT_THAT(ledger_text(script.rule()), HasSubstr(fmt::format("tried {}", 3 * 6 * 7 * uses.size())));
}

TEST(IndexingByAComparison, KeepsTheLinesAndNamesOfErrors) {
  const Script script("local it = NONE[a == b]", "local NONE");
  EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(3)), HasSubstr("upvalue 'NONE'")));
}

TEST(IndexingByAComparison, LeavesAloneTextThatLooksLikeTheFault) {
  const std::string bytes = R"('\56\0\0\128\9\0\0\0\6\0\0\0\7\0\0\0')";
  EXPECT_EQ(shown("(function() return t[a ~= b] end)():byte(5)", "local t = { [true] = " + bytes + " }"),
            "9");
}

TEST(Metatables, TakeWhatIsAddedOrChangedLater) {
  const std::string begin = "local Class = {} local it = setmetatable({ n = 2 }, Class) ";
  EXPECT_EQ(shown("it:twice()", begin + "Class.__index = Class function Class:twice() return 2 * self.n end"),
            "4");
  EXPECT_EQ(shown("it + it", begin + "Class.__add = function(x, y) return x.n + y.n + 1 end"), "5");
  EXPECT_EQ(shown("it.m", begin + "Class.__index = { m = 1 } Class.__index = { m = 7 }"), "7");
  EXPECT_EQ(shown("it.m", begin + "Class.__index = Class setmetatable(Class, { __index = { m = 8 } })"), "8");
}

TEST(Metatables, CanBeTakenOffUnlessProtected) {
  EXPECT_EQ(shown("type(setmetatable(setmetatable({}, { __index = { m = 1 } }), nil).m)"), "nil");
  expect_refused("setmetatable(setmetatable({}, { __metatable = 'mine' }), nil)", "protected metatable");
  expect_refused("setmetatable({}, 3)", "nil or table expected");
}

TEST(Metatables, CannotGainLaterWhatTheyCannotHaveAtFirst) {
  for (const std::string field : {"__gc", "__close", "__mode", "__len"}) {
    const std::string gains = "local meta = {} setmetatable({}, meta) meta." + field + " = 'k'";
    expect_refused(gains, "cannot have " + field);
    const Script loading("", gains);
    EXPECT_THAT(loading.error(), AllOf(StartsWith(loading.line(1)), HasSubstr("cannot have " + field)));
  }
}

TEST(Metatables, AreNoPlaceToRemember) {
  EXPECT_THAT(Script("it.change()",
                     "local it = {} do local meta = {} setmetatable(it, meta) "
                     "function it.change() meta.__index = {} end end")
                  .error(),
              HasSubstr("state of its own"));
}

TEST(Metatables, LeaveAListFitForTheLibrary) {
  const std::string list = "local t = setmetatable({ 'a', 'b', 'c' }, { __index = { [4] = 'd' } }) ";
  EXPECT_EQ(shown("table.concat(t, '', 2, 4)", list), "bcd");
  EXPECT_EQ(shown("table.concat({ table.unpack(t) })", list), "abc");
  EXPECT_EQ(shown("table.remove(t, 2) .. table.concat(t)", list + "table.insert(t, 1, 'z')"), "azbc");
}

TEST(Metatables, GiveTheirOwnPairs) {
  EXPECT_EQ(shown("sum",
                  "local sum = 0 for _, n in pairs(setmetatable({ 1 }, { __pairs = function() "
                  "return ipairs({ 20, 30 }) end })) do sum = sum + n end"),
            "50");
}

TEST(Find, RefusesAPatternAndSaysWhatToWrite) {
  for (const std::string pattern : {"^a", "a$", "%d+", "a.c", "[ab]", "ab*", "ab?", "(a)"})
    expect_refused("local at = ('abc1'):find('" + pattern + "')", "find(text, 1, true)");
  expect_refused("string.find('a.c', '.', 1, false)", "no string patterns");
}

TEST(Find, FindsPlainText) {
  EXPECT_EQ(shown("(('my light-horse'):find('light-horse'))"), "4");
  EXPECT_EQ(shown("(('abab'):find('ab', 2))"), "3");
  EXPECT_EQ(shown("(('a.c'):find('.', 1, true))"), "2");
}

TEST(TheLibrary, SaysWhatToUseForWhatItLacks) {
  expect_refused("a.name:match('a')", "rules have no string.match: there are no patterns");
  expect_refused("string.gsub('a', 'a', 'b')", "rules have no string.gsub");
  expect_refused("math.random(6)", "roll with dice");
  expect_refused("next({})", "loop with pairs");
  expect_refused("print(1)", "ledger.note");
}

// Each Lua state orders its tables by a seed of its own, and the many fields make a lucky order unlikely.
TEST(Errors, NameTheSameFaultWhateverTheOrderOfATable) {
  const std::string many = "local t = {} for i = 100, 400 do t['k' .. i] = {} end ";
  expect_refused(many + "dice.sum(t)", "unknown field 'k100'");
  expect_refused(many + "a:path(t)", "unknown field 'k100'");
  expect_refused("local t = {} for i = 100, 400 do t[i * 7.5] = 1 end game.remember('t', t)", "but got 750");
  expect_refused(many + "for k in pairs(t) do t[k .. '\\255'] = 1 end game.remember('t', t)", "'k100");
  expect_refused("local t = {} for i = 100, 400 do t['__k' .. i] = type end setmetatable({}, t)",
                 "__k100 must");

  std::string counters = "local all = {} ";
  for (int i = 100; i < 200; ++i)
    counters += fmt::format("do local n{0} = 0 all.k{0} = function() n{0} = n{0} + 1 end end ", i);
  EXPECT_THAT(Script("for _, count in pairs(all) do count() end", counters).error(), HasSubstr("'n100'"));
}

}  // namespace
}  // namespace vedette::testing
