#include <regex>
#include <sstream>

#include "base/words.hpp"
#include "cli/program.hpp"
#include "system/files.hpp"

namespace vedette::testing {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

Names each(const nlohmann::json& rules, const char* key) {
  Names values;
  for (const auto& rule : rules) values.push_back(rule.at(key));
  return values;
}

class Rules : public Program {
 protected:
  /// The odds of each unit, or else the reason that the action is refused.
  [[nodiscard]] nlohmann::json result_of(const std::string& arguments) const {
    const Outcome outcome = run("odds --json " + arguments);
    EXPECT_NE(outcome.out, "") << outcome.err;
    const auto result = outcome.out.empty() ? nlohmann::json::object() : outcome.json();
    return result.value("units", result.value("refused", nlohmann::json()));
  }
};

TEST_F(Rules, TheListHasTheCatalogueInOrderAndTheRestApart) {
  const auto listing = run("rules list --json").json();
  std::string ids;
  for (const std::string& id : each(listing["mechanics"], "id")) ids += id;
  EXPECT_TRUE(std::regex_match(ids, std::regex(R"(C01(C\d\d)+S01(R\d\d)+(P\d\d)+)"))) << ids;
  EXPECT_THAT(each(listing["other_mechanics"], "name"), IsSupersetOf({"pool", "opposed", "element-move"}));
  EXPECT_THAT(each(listing["books"], "name"), IsSupersetOf({"house", "elements"}));
  EXPECT_EQ(run("rules --json").json(), listing);
}

TEST_F(Rules, TheListFitsATerminal) {
  std::istringstream lines(run("rules").out);
  EXPECT_THAT(lines.str(), ContainsRegex("C08 +flank-extra-die +An extra die"));
  for (std::string line; std::getline(lines, line);) EXPECT_LE(display_width(line), 100) << line;
}

TEST_F(Rules, ASlotListsOnlyItsOwn) {
  const Names pursuit = each(run("rules list --slot pursuit --json").json()["mechanics"], "id");
  EXPECT_THAT(pursuit, Contains("R08"));
  EXPECT_THAT(pursuit, Not(Contains("C08")));
}

TEST_F(Rules, OneThatOnlyHearsOfEventsBelongsToTheirSlot) {
  write("a.lua", "return mechanic { name = 'a', after_melee = function() end }");
  write("b.lua", "return mechanic { name = 'b', before_move = function() end }");
  write("c.lua", "return mechanic { name = 'c', pursuit = function() end, before_move = function() end }");
  EXPECT_THAT(run("rules show a.lua --json").json()["slots"], ElementsAre("melee"));
  EXPECT_THAT(run("rules show b.lua --json").json()["slots"], ElementsAre("passage"));
  EXPECT_THAT(run("rules show c.lua --json").json()["slots"], ElementsAre("pursuit"));
}

TEST_F(Rules, ShowGivesTheWordsAndDefaultsAsTheirAuthorWroteThem) {
  write("mine.lua", R"(return mechanic {
    name = "mine", summary = "Red \27[31m ink.", source = "A club game", stats = { "grit" },
    decisions = { nerve = "Whether to stand" },
    text = [[
      - One clause,
        in two lines.
      - Another.
    ]],
    options = {
      a = house(inches(2.5), "Near", { length = true }),
      b = published(200, "Far", { length = "paces" }),
      c = house({ cm(20), 15 }, "Both", { length = true }),
    },
  })");
  const std::string shown = run("rules show mine.lua").out;
  for (const char* part : {"Source: A club game", "  - One clause, in two lines.\n  - Another.\n",
                           "a +2.5 in +house +Near", "b +200 paces +published +Far", "c +20 cm, 15 mm +house",
                           "nerve +Whether to stand", "stats +grit", "--use mine.lua"}) {
    EXPECT_THAT(shown, ContainsRegex(part));
  }
  EXPECT_THAT(shown, Not(HasSubstr("\033")));
  EXPECT_EQ(run("rules show mine.lua --json").json()["options"][0]["default"], 63.5);
}

TEST_F(Rules, ShowGivesARulebooksMechanicsAndTroops) {
  const std::string shown = run("rules show elements").out;
  EXPECT_THAT(shown, ContainsRegex("mechanics +element-overlaps"));
  EXPECT_THAT(shown, ContainsRegex("blades +40 x 15 .*v_foot=5"));
}

TEST_F(Rules, ShowPlacesAFaultInAUsersFile) {
  write("bad.lua", "\nreturn mechanic { name = 'bad', sumary = '' }");
  write("five.lua", "return 5");
  EXPECT_THAT(run("rules show bad.lua").err, ContainsRegex("bad.lua:2.*did you mean 'summary'"));
  EXPECT_THAT(run("rules show five.lua").err, HasSubstr("must end with"));
}

TEST_F(Rules, AnExampleIsInsideTheProgram) {
  EXPECT_EQ(run("rules show c08 --example").out,
            read_file(VEDETTE_SOURCE_DIR "/examples/mechanics/flank-extra-die.toml"));
}

TEST_F(Rules, ANewMechanicWorksAsItStands) {
  EXPECT_THAT(run("rules new club/stout").out, HasSubstr("vedette odds club/stout.toml"));
  // Four dice must all hit: on 4 or more with the bonus, and on 5 or more without.
  EXPECT_EQ(result_of("club/stout.toml")["swordsmen"]["fate"]["destroyed"], "1/16");
  EXPECT_EQ(result_of("club/stout.toml --set stout.reach=0.9in")["swordsmen"]["fate"]["destroyed"], "1/81");
  for (const char* file : {".luarc.json", ".vedette/api/unit.lua", ".vedette/lib/around.lua"}) {
    EXPECT_TRUE(exists(std::string("club/") + file)) << file;
  }
}

TEST_F(Rules, ANewRulebookWorksAsItStands) {
  ASSERT_EQ(run("rules new border.lua --book").status, 0);
  // 4 and a die doubles 3 and a die on 4, 5 or 6 against 1, and on 6 against 2.
  EXPECT_EQ(result_of("border.toml")["foot"]["fate"]["destroyed"], "1/9");
  EXPECT_EQ(run("rules show border.lua --json").json()["name"], "border");
}

TEST_F(Rules, NewNeverReplacesAFile) {
  const std::string before = read("fight.toml");
  const Outcome refused = run("rules new fight");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("'fight.toml' exists"));
  EXPECT_EQ(read("fight.toml"), before);
  EXPECT_FALSE(exists("fight.lua"));

  write(".luarc.json", "{}");
  EXPECT_THAT(run("rules new other").out, HasSubstr("Kept your .luarc.json"));
  EXPECT_EQ(read(".luarc.json"), "{}");
}

TEST_F(Rules, ACopyOfEachMechanicRulesItsExampleAsTheOriginalDoes) {
  const Names names = each(run("rules --json").json()["mechanics"], "name");
  ASSERT_THAT(names, Not(IsEmpty()));
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    const std::string copy = "our-" + name;
    ASSERT_EQ(run("rules new " + copy + " --from " + name).status, 0);
    const auto described = run("rules show --json " + copy + ".lua").json();
    EXPECT_EQ(described["name"], copy);
    EXPECT_FALSE(described.contains("id"));
    EXPECT_THAT(read(copy + ".toml"), HasSubstr('"' + copy + ".lua\""));
    EXPECT_EQ(result_of(copy + ".toml"),
              result_of(VEDETTE_SOURCE_DIR "/examples/mechanics/" + name + ".toml"));
  }
}

TEST_F(Rules, ACopyOfEachRulebookRulesAsTheOriginalDoes) {
  for (const std::string& name : each(run("rules --json").json()["books"], "name")) {
    SCOPED_TRACE(name);
    const std::string copy = "our-" + name;
    ASSERT_EQ(run("rules new " + copy + " --from " + name).status, 0);
    EXPECT_EQ(run("odds --json " + copy + ".toml").json()["rules"], copy);
    EXPECT_EQ(result_of("fight.toml --rules " + copy + ".lua"), result_of("fight.toml --rules " + name));
  }
}

// Pikes have a factor of 3 and blades of 5. With 2 more the pikes are level, and win on 15 throws of 36.
TEST_F(Rules, ACopyOfAGameHasAllItsRulesToChange) {
  ASSERT_EQ(run("rules new ours --from elements").status, 0);
  std::string troops = read("ours/troops.lua");
  const size_t pikes = troops.find('3', troops.find(R"(["pikes"] = {)"));
  write("ours/troops.lua", troops.replace(pikes, 1, "5"));
  EXPECT_EQ(run("odds fight.toml --rules ours.lua --json").json()["units"]["legion"]["fate"]["recoiled"],
            "5/12");

  ASSERT_EQ(run("rule fight.toml --rules ours.lua --dice 4,3 --record game.json").status, 0);
  EXPECT_THAT(run("rule fight.toml --rules ours.lua --record ours/troops.lua").err,
              HasSubstr("ours/troops.lua"));
  std::filesystem::remove_all(path_of("ours"));
  const Outcome replayed = run("replay game.json");
  EXPECT_EQ(replayed.status, 0);
  EXPECT_EQ(replayed.err, "");
}

TEST_F(Rules, CheckKeepsTroopsOutOfTerrainThatARulebookMakesImpassable) {
  write("marsh.lua",
        R"(return book { name = "marsh", title = "Marsh", strength = "stand", mechanics = { "pool" },
    scale = { pace = 1, base_width = 40, shown_in = "mm" }, table = { width = 1200, depth = 1200 },
    terrain = { marsh = { going = "impassable" } } })");
  EXPECT_THAT(run("rules check marsh.lua").out, HasSubstr("No fault found"));
}

TEST_F(Rules, AFileCanRequireOnlyWhatIsInTheFolderOfItsName) {
  std::filesystem::create_directory(path_of("private"));
  write("private/diary.lua", "return {}");
  write("diary.lua", "return {}");
  for (const char* module : {"private.diary", "diary", "duel./../diary", "duel...diary"}) {
    write_duel("", std::string("require('") + module + "')");
    EXPECT_THAT(run("odds duel.toml").err, HasSubstr("unknown module")) << module;
  }
}

}  // namespace
}  // namespace vedette::testing
