// Files and flags as people save and type them, each against the same thing written cleanly.

#include "position/sweep.hpp"
#include "rosters/muster.hpp"

namespace vedette::scrawl {
namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_THAT(text, HasSubstr(from));
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// Of text in Latin-1, whose bytes are its code points.
std::string utf16(const std::string& latin, bool big_endian) {
  std::string bytes;
  for (const char letter : latin) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

/// The text has "é" in it, and nothing else beyond ASCII.
Cases savings_of(const std::string& text) {
  const std::string latin = replaced(text, "é", "\xE9");
  return {{"a byte-order mark", "\uFEFF" + text},
          {"CRLF", replaced(text, "\n", "\r\n")},
          {"Windows-1252", latin},
          {"UTF-16LE", "\xFF\xFE" + utf16(replaced(latin, "\n", "\r\n"), false)},
          {"UTF-16BE", "\xFE\xFF" + utf16(latin, true)},
          {"UTF-16LE with no mark", utf16(latin, false)},
          {"UTF-16BE with no mark", utf16(latin, true)},
          {"empty lines", "\n" + replaced(text, "\n", "\n\n")},
          {"no last line end", text.substr(0, text.size() - 1)}};
}

const Cases kSpellings{{"light-horse", "Light Horse"},
                       {"light-horse", "LH"},
                       {"light-horse", "lh"},
                       {"light-horse", "LIGHT_HORSE"},
                       {"light-horse", "lighthorse"},
                       {"pikes", "pike"},
                       {"pikes", " Pike "},
                       {"2in", "2\""},
                       {"2in", "2 inches"},
                       {"2in", "2 IN"},
                       {"2in", "2\u201D"},
                       {"2in", "5.08 cm"},
                       {"general", "General"}};

const std::string kCsv =
    "name,type,count,traits,move,depth\n"
    "Légion,pikes,2,,2in,22.5\n"
    "Scouts,light-horse,1,general,,\n";

TEST(Forms, OfARosterGiveTheSameUnits) {
  const auto clean = from_csv(kCsv);
  ASSERT_THAT(each(clean, &Profile::name), ElementsAre("Légion 1", "Légion 2", "Scouts"));
  ASSERT_EQ(nth(clean, 0).profile->depth.mm(), 22.5);
  ASSERT_EQ(nth(clean, 0).profile->stats.at("move"), 50.8);

  const std::string semicolons = replaced(kCsv, ",", ";");
  Cases forms = savings_of(kCsv);
  forms.insert(forms.end(),
               {{"CR", replaced(kCsv, "\n", "\r")},
                {"semicolons", semicolons},
                {"tabs", replaced(kCsv, ",", "\t")},
                {"decimal commas", replaced(replaced(semicolons, "22.5", "22,5"), "2in", "5,08cm")},
                {"a decimal comma in quotes", replaced(kCsv, "22.5", "\"22,5\"")},
                {"a title", "Rome; \"my army, by type\n,,,\n" + kCsv},
                {"a title of several lines", ",\"Rome\ntype\n\"\n" + kCsv},
                {"headings of several lines", replaced(kCsv, "name,type", "\"name\r\n\",\"Troop\nType\"")},
                {"a line that names the separator", "sep=;\n" + semicolons},
                {"empty rows", replaced(kCsv, "\n", "\n,,,,,\n \n")},
                {"empty columns", "," + replaced(kCsv, "\n", ",,\n,")},
                {"stray spaces", replaced(kCsv, ",", " ,\u00A0 ")},
                {"capitals", replaced(kCsv, "name,type,count,traits,move", "Name,TYPE,Count,Traits,MOVE")},
                {"quotes", "\"" + replaced(replaced(kCsv, ",", "\", \""), "\n", "\"\n\"") + "\""},
                {"inches in quotes", replaced(kCsv, "2in", "\"2\"\"\"")},
                {"a repeated header", kCsv + "name,type,count,traits,move,depth\n"}});
  for (const auto& [from, to] : kSpellings) forms.emplace_back(to, replaced(kCsv, from, to));
  for (const auto& [form, csv] : forms) {
    SCOPED_TRACE(form);
    const auto setup = from_csv(csv);
    EXPECT_EQ(written(setup), written(clean));
    EXPECT_THAT(setup.warnings(), IsEmpty());
  }
}

const std::string kPosition = kElements +
                              "[[unit]]\nid = 'a'\nname = 'Légion'\nside = 'red'\ntype = 'pikes'\n"
                              "at = ['2in', 300]\ndepth = 22.5\n"
                              "[[unit]]\nid = 'b'\nside = 'red'\ntype = 'light-horse'\nright_of = 'a'\n"
                              "traits = ['general']\n[action]\nunit = 'b'\n";

TEST(Forms, OfAPositionGiveTheSameTable) {
  const auto clean = read(kPosition);
  ASSERT_EQ(nth(clean, 1).pose, pose(90.8, 300, 0));

  Cases forms = savings_of(kPosition);
  Cases edits = kSpellings;
  edits.insert(edits.end(), {{"22.5", "'22,5'"},
                             {"2in", "5,08 cm"},
                             {"rules = 'elements'", "Rules = ' Elements '"},
                             {"[[unit]]", "[[Unit]]"},
                             {"type =", "\tTYPE   ="},
                             {"right_of = 'a'", "Right-Of = ' A '"},
                             {"'Légion'", "' Légion '"},
                             {"id = 'a'", "id = 'a '"},
                             {"[action]\nunit = 'b'", "[Action]\nUnit = 'B'"}});
  for (const auto& [from, to] : edits) forms.emplace_back(to, replaced(kPosition, from, to));
  for (const auto& [form, text] : forms) {
    SCOPED_TRACE(form);
    EXPECT_EQ(written(read(text)), written(clean));
  }
}

TEST(Forms, OfAFlagGiveTheSameTable) {
  const Cases cases{{"a.type=light-horse", " A.Type = Light Horse "},
                    {"a.type=light-horse", "a.type=LH"},
                    {"b.type=pikes", "b.type=pike"},
                    {"a.width=2in", "a.width=2\""},
                    {"a.width=2in", "a.width=2 inches"},
                    {"a.width=25", "a.width=2,5cm"},
                    {"a.depth=20.05", "a.depth=20,05"},
                    {"a.facing=22.5", "a.facing=22,5"},
                    {"a.stats.v_foot=2.5", "a.Stats.V_Foot=2,5"},
                    {"table.width=4ft", "Table.Width=4 feet"},
                    {"action.rounds=all", "ACTION.ROUNDS=ALL"},
                    {"scenario.break_point=0.25", "Scenario.Break Point=0,25"}};
  for (const auto& [clean, typed] : cases) {
    const std::string expected = written(read(kPosition, {.set = {clean}}));
    EXPECT_NE(expected, written(read(kPosition))) << clean;
    EXPECT_EQ(written(read(kPosition, {.set = {typed}})), expected) << typed;
  }
  const std::string apart = kHouse + kA + unit("b", "against = 'a'\ngap = 1.4");
  EXPECT_EQ(nth(read(apart, {.snap = "1,5"}), 1).pose, pose(300, 300, 180));
  EXPECT_THAT(Sweep::parse("a.depth=1,5..2,5:0,5").values, ElementsAre(1.5, 2, 2.5));
  EXPECT_EQ(read(kDrill + kPair, {.choose = {"A.Reaction=stand"}}).orders.at(0).unit, "a");
}

TEST(Forms, OfAnOptionGiveTheSameOdds) {
  const auto odds = [](const std::string& more, const Names& set) {
    return Position::parse(kHouse + kPair + more, "test.toml", {.set = set}).odds().json();
  };
  const auto chances = [](const std::string& json) { return json.substr(0, json.find("\"ledger\"")); };
  const std::string expected = chances(odds("", {"pool.hit_on=2"}));
  EXPECT_NE(chances(odds("", {})), expected);
  EXPECT_EQ(chances(odds("[Options]\nPool.Hit_On = 2\n", {})), expected);
  EXPECT_EQ(chances(odds("[options]\npool.hit_on = 6\n", {"POOL.Hit On=2"})), expected);
}

TEST(Forms, KeepNamesInAnyScript) {
  const Names names{"Дружина", "Ἑταῖροι", "武士", "فرسان", "🐘"};
  std::string csv = "name,type\n";
  for (const std::string& name : names) csv += name + ",pikes\n";
  Settings settings = with_csv(csv);
  settings.set = {"武士.strength=3"};
  const auto setup = read(written(read(kElements + kRedFile, settings)));
  EXPECT_EQ(each(setup, &Profile::name), names);
  EXPECT_EQ(nth(setup, 2).strength, 3);
  const std::string elephant = "\x3D\xD8\x18\xDC";
  EXPECT_THAT(each(from_csv("\xFF\xFE" + utf16("type,name\nEl,", false) + elephant), &Profile::name),
              ElementsAre("🐘"));
  EXPECT_THAT(each(from_csv("name,type\n\x93\x8Cuvre\x94,Pk\n\"Old\" Guard,Pk\n"), &Profile::name),
              ElementsAre("“Œuvre”", "\"Old\" Guard"));
}

TEST(Forms, KeepALoneAccentInAShortFile) {
  const Cases names{{"Légion", "L\xE9gion"},
                    {"Jäger", "J\xE4ger"},
                    {"Großherzog", "Gro\xDFherzog"},
                    {"España",
                     "Espa\xF1"
                     "a"},
                    {"Bjørn", "Bj\xF8rn"},
                    {"Þórr", "\xDE\xF3rr"},
                    {"Zoë", "Zo\xEB"},
                    {"King’s", "King\x92s"},
                    {"2”", "2\x94"},
                    {"Città", "Citt\xE0"},
                    {"São", "S\xE3o"},
                    {"Håkon", "H\xE5kon"}};
  for (const auto& [name, western] : names) {
    for (const std::string& saved : {name, western})
      EXPECT_THAT(each(from_csv("name,type\n" + saved + ",Pk\n"), &Profile::name), ElementsAre(name));
  }
}

TEST(Forms, OfADecimalAreTakenWhereThousandsMakeNoSense) {
  const auto range = [](const std::string& cell, const std::string& measure) {
    return nth(from_csv("type\trange\nbows\t" + cell, kElements + "measure = '" + measure + "'\n"), 0)
        .profile->stats.at("range");
  };
  for (const char* cell : {"1.125in", "1,125 in", "1.125\"", "28.575"})
    EXPECT_EQ(range(cell, "mm"), 28.575) << cell;
  EXPECT_EQ(range("1.125", "in"), 28.575);
  EXPECT_EQ(range("0.125", "mm"), 0.125);
  EXPECT_EQ(range("1.200 m", "mm"), 1200);
  EXPECT_EQ(nth(from_csv("type,x,y,facing\npikes,123.456,200,1.125"), 0).pose, pose(123.456, 200, 1.125));
  EXPECT_THAT(refusal(kPosition, {.set = {"a.strength=1.000"}}), HasSubstr("'1.000' is ambiguous"));
}

TEST(Forms, OfANameFindItsUnitInAnyScript) {
  for (const char* typed : {"élite-дружина", "ÉLITE ДРУЖИНА", "E\u0301lite Дружина"}) {
    Settings settings = with_csv("name,type,side\nÉlite Дружина,pikes,RÖMER\n");
    settings.set = {std::string(typed) + ".strength=3"};
    const auto setup = read(kElements + replaced(kRedFile, "'red'", "'Römer'"), settings);
    EXPECT_THAT(each(setup, &Profile::id), ElementsAre("élite-дружина"));
    EXPECT_EQ(nth(setup, 0).strength, 3) << typed;
  }
}

TEST(Forms, ThatAreAmbiguousAreRefusedWithTheCause) {
  EXPECT_THAT(csv_refusal("name,type\n\xC4\xF0\xF3\xE6\xE8\xED\xE0,Pk\n"),
              StartsWith("red.csv:2:1: this text is in an old code page"));
  EXPECT_THAT(csv_refusal("name,type\nLégion,Pk\nL\xE9gion,Pk\n"),
              StartsWith("red.csv:3:2: this is not valid UTF-8"));
  EXPECT_THAT(csv_refusal("\xFF\xFE" + utf16("type\nPk", false) + "x"),
              StartsWith("red.csv:2:3: this is not valid UTF-16"));
  EXPECT_THAT(refusal(kPosition, {.set = {"table.width=1,200"}}),
              HasSubstr("'1,200' is ambiguous: write 1200 if the ',' parts thousands, or 1,2000 if"));
  EXPECT_THAT(refusal(replaced(kPosition, "2in", "1,200mm")),
              StartsWith("test.toml:7:7: '1,200' is ambiguous"));
  for (const char* bare : {"22,5", "2\"", "2in"})
    EXPECT_THAT(refusal(replaced(kPosition, "22.5", bare)), HasSubstr("needs quotes")) << bare;
  EXPECT_THAT(refusal(kPosition + "UNIT = 'a'\n"), HasSubstr("'unit' is here already"));
  EXPECT_THAT(refusal(kHouse + unit("ab", "at = [100, 100]") + unit("Ab", "behind = 'AB'")),
              HasSubstr("'AB' is ambiguous: it may be 'ab' or 'Ab'"));
}

}  // namespace
}  // namespace vedette::scrawl
