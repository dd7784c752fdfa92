#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "reader/scrawl.hpp"

namespace vedette::scrawl {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(Errors, GiveFileLineColumnAndCause) {
  EXPECT_EQ(refusal(kHouse + kA + "facng = 90"),
            "test.toml:7:1: unknown key 'facng'; did you mean 'facing'?");
  EXPECT_EQ(refusal(kHouse + kA + "strength = 'six'"),
            "test.toml:7:12: 'strength' must be a whole number from 1 to 100000, not \"six\"");
  EXPECT_THAT(refusal(kHouse + kA + "facing = = 1"), StartsWith("test.toml:7:10: not valid TOML"));
  EXPECT_THAT(refusal(kHouse + unit("a", "at = [300, 300]", "knigts")),
              AllOf(StartsWith("test.toml:5:8: "), HasSubstr("did you mean 'knights'?")));
  EXPECT_THAT(refusal(kHouse + kA + kA), StartsWith("test.toml:8:6: repeated id 'a': the unit at line 2"));
}

TEST(Errors, InTheFileAsAWhole) {
  const Cases cases{{"", "needs 'rules'"},
                    {kHouse, "has no units"},
                    {"rules = 'huose'\n" + kA, "did you mean 'house'?"},
                    {"format = 3\ngrid = 'hex'\n" + kHouse + kA, "format 3 is newer"},
                    {"format = 0\n" + kHouse + kA, "'format' must be 1"},
                    {kHouse + "use = ['oposed']\n" + kA, "did you mean 'opposed'?"},
                    {kHouse + "use = ['lost.lua']\n" + kA, "2:8: cannot read 'lost.lua': No such file"},
                    {kHouse + "measure = 'cubits'\n" + kA, "unknown measure 'cubits'"},
                    {kHouse + "title = 1815-06-18\n" + kA, "a date"},
                    {kHouse + "[unit]\nid = 'a'", "[[unit]], in double brackets"},
                    {kHouse + "[[units]]\nid = 'a'", "did you mean 'unit'?"},
                    {kHouse + "[[unit]]\nidd = 'a'", "did you mean 'id'?"},
                    {kHouse + "[[unit]]\nid = ' '", "'id' cannot be blank"},
                    {kHouse + "[[unit]]\nid = 'a'\ntype = 'pikes'", "unit 'a' needs 'side'"},
                    {kHouse + unit("a", ""), "unit 'a' needs a place"},
                    {kHouse + unit("a", "at = [1, 2, 3]"), "must be a point"},
                    {kHouse + unit("a", "at = [nan, 2]"), "must be a length"},
                    {kHouse + unit("a", "at = [1e300, 2]"), "100 m at most"}};
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(refusal(text), AllOf(StartsWith("test.toml:"), HasSubstr(cause)));
}

TEST(Errors, InAUnitOrAfterIt) {
  const std::string wood = "[[terrain]]\nkind = 'wood'\noutline = ";
  const Cases cases{{"width = -40", "1 mm or more"},
                    {"width = 'wide'", "must be a length"},
                    {"facing = inf", "within a billion"},
                    {"facing = nan", "must be a number"},
                    {"strength = 2.5", "whole number"},
                    {"strength = -1", "whole number"},
                    {"strength = 9223372036854775807", "whole number"},
                    {"strength = 0", "needs status"},
                    {"strength = 2\nstatus = 'destroyed'", "must be 0"},
                    {"status = 'inside'", "name its host"},
                    {"inside = 'a'", "circle (a -> a)"},
                    {"files = 2\nranks = 2", "not both"},
                    {"round = true\nwidth = 20\ndepth = 30", "round base"},
                    {"formation = 'colum'", "did you mean 'column'?"},
                    {"nerve = 3", "did you mean 'stats.nerve'?"},
                    {"gap = 3", "'gap' goes only with"},
                    {"edge = 'left'", "'edge' goes only with"},
                    {"conditions = { foe = { unit = 'z' } }", "unknown unit 'z'"},
                    {"[table]\nwidht = 3", "did you mean 'width'?"},
                    {"[options]\npool.hiton = 3", "did you mean 'hit_on'?"},
                    {"[options]\npool.hit_on = 'four'", "must be a number"},
                    {"[options]\nhit_on = 3", "MECHANIC.OPTION"},
                    {"[notes]\nturn = 3", "keeps the note 'turn' for itself"},
                    {"[notes]\nresult = 'won'", "keeps the note 'result' for itself"},
                    {"[decks.fate]\nace = -1", "whole number"},
                    {"[action]\ndo = 'mele'", "did you mean 'melee'?"},
                    {"[action]\ntaget = 'a'", "did you mean 'target'?"},
                    {"[action]\nunit = 'a'\ntarget = 'a'", "its own target"},
                    {"[action]\nescort = ['a', 'a']", "listed twice"},
                    {"[action]\nrounds = 0", "whole number"},
                    {"[action]\nrounds = 'many'", "\"all\" or a whole number"},
                    {"status = 'destroyed'\n[action]\nunit = 'a'", "can take no part"},
                    {"[[terrain]]\nkind = 'wod'", "did you mean 'wood'?"},
                    {wood + "[[0, 0], [9, 9]]", "from 3 to"},
                    {wood + "[[0, 0], [8, 8], [8, 0], [0, 8]]", "crosses itself at [4, 4]"}};
  const std::string start = kDrill + kA;
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(refusal(start + text), AllOf(StartsWith("test.toml:"), HasSubstr(cause)));
  }
}

TEST(Errors, DeepOrHugeFilesAreRefusedBeforeParsing) {
  std::string key = "a";
  while (key.size() < 200'000) key += ".a";
  EXPECT_THAT(refusal(key + " = 1"), HasSubstr("nested too deeply"));
  EXPECT_THAT(refusal("t = '''it's \\''''' # \"\n[" + key + "]"),
              StartsWith("test.toml:2:33: keys or values"));
  EXPECT_THAT(refusal("a = " + std::string(5000, '[')), HasSubstr("nested too deeply"));
  EXPECT_THAT(refusal(std::string(3'000'000, '\n')), HasSubstr("2 MB at most"));
  std::string traits = "traits = [";
  for (int i = 0; i <= 200; ++i) traits += "'foot', ";
  EXPECT_THAT(refusal(kHouse + kA + traits + "]"), HasSubstr("200 names at most"));
  EXPECT_EQ(read("title = \"\\\"" + key + "\" # " + key + "\n" + kHouse + kA).title, '"' + key);
}

TEST(Errors, KeepControlCharactersOffTheTerminal) {
  EXPECT_THAT(refusal(kHouse + kA + "\"\\u001b[5m\" = 1"), HasSubstr("'\uFFFD[5m'"));
}

RC_GTEST_PROP(Errors, ASlipOfTheFingerIsReadOrRefusedWithItsPlace, ()) {
  std::string text = kHouse + kPair + "gap = '1in'\nstats = { move = 3 }\n[action]\nunit = 'a'\n";
  const auto at = *rc::gen::resize(100, rc::gen::inRange<size_t>(0, text.size()));
  text[at] = *rc::gen::elementOf(std::string("[]{}\"'\\.,=#\n -9e\xff"));
  const std::string outcome = refusal(text);
  RC_ASSERT(outcome == "(accepted)" || outcome.starts_with("test.toml:"));
}

}  // namespace
}  // namespace vedette::scrawl
