#include <limits>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "chance/seeded.hpp"
#include "game/battle.hpp"
#include "reader/scrawl.hpp"
#include "system/files.hpp"

namespace vedette::scrawl {
namespace {

Setup reread(const Setup& setup) { return read(write_position(setup, "test.toml")); }

bool same_ground(const Ground& a, const Ground& b) {
  const auto parts = [](const Terrain& of) {
    return std::tuple(of.kind, of.name, of.side, of.going, of.traits, of.outline.points);
  };
  return a.width == b.width && a.depth == b.depth &&
         std::ranges::equal(a.terrain, b.terrain, {}, parts, parts);
}

bool survives(const Setup& setup) {
  const auto again = reread(setup);
  return again.state.table.units == setup.state.table.units && again.state.decks == setup.state.decks &&
         again.state.notes == setup.state.notes && again.action == setup.action &&
         again.title == setup.title && same_ground(*again.state.table.ground, *setup.state.table.ground) &&
         again.book->mechanics() == setup.book->mechanics();
}

const std::string kEverything =
    kDrill + "title = \"\\\"Caf\u00e9\\\"\\n\\u001b\"\nmeasure = 'in'\nuse = ['opposed']\n" +
    "[options]\ndrill.range = '100p'\ndrill.weather = 'Heavy Rain'\ndrill.night = true\ndrill.bands = [3, "
    "4.5]\n" +
    unit("a",
         "at = [12, 12]\nfacing = 14.4\nranks = 3\nname = 'The Buffs'\nstats = { nerve = 2, luck = 0.1 }") +
    unit("b", "against = 'a'\ntraits = ['general']\nprisoners = 2\nconditions = ['shaken']", "knights") +
    unit("c", "inside = 'a'\nround = true\nformation = 'column'") + unit("d", "status = 'destroyed'") +
    "[[terrain]]\nkind = 'bog'\nside = 'red'\ngoing = 'impassable'\noutline = [[0, 0], ['1mm', 0], [0, "
    "0.3]]\n"
    "[decks.'red hand']\nace = 2\n[decks.discards]\n[notes]\npips = 3\n"
    "[action]\ndo = 'parade'\nunit = 'b'\nescort = ['a', 'c']\nvia = [[1, 2], ['3mm', 4]]\nahead = -1\ntune "
    "= 'Lili'";

TEST(Writing, IsTidy) {
  EXPECT_EQ(write_position(read(kHouse + "measure = 'in'\n[table]\nwidth = 48\ndepth = '1m'\n" +
                                unit("a", "at = [12, 6.5]\nstrength = 3\nconditions = ['charged']", "Kn")),
                           ""),
            R"(format = 2
rules = "house"
measure = "in"

[table]
width = 48
depth = "1000mm"

[[unit]]
id = "a"
side = "red"
type = "knights"
strength = 3
at = [12, 6.5]
facing = 0
conditions = ["charged"]
)");
}

TEST(Writing, KeepsEverything) {
  const auto setup = read(kEverything);
  const std::string text = write_position(setup, "test.toml");
  EXPECT_TRUE(survives(setup)) << text;
  EXPECT_EQ(write_position(reread(setup), "test.toml"), text);
  EXPECT_THAT(text, HasSubstr("drill.range = \"50mm\"\ndrill.weather = \"heavy-rain\"\ndrill.night = true\n"
                              "drill.bands = [3, 4.5]\n"));
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
}

TEST(Writing, KeepsAPositionConvertedToOtherRules) {
  EXPECT_TRUE(survives(read(kHouse + kA + unit("b", "against = 'a'", "bondi"), {.rules = kDrillPath})));
  EXPECT_TRUE(survives(read(kDrill + "measure = 'bw'\n" + unit("a", "at = [3, 3]") +
                                "[[terrain]]\nkind = 'bog'\noutline = [[0, 0], [1, 0], [0, 1]]",
                            {.rules = "house"})));
}

TEST(Writing, KeepsWhatRulesDidToUnits) {
  auto setup = read(kDrill + kPair);
  std::vector<Unit>& units = setup.state.table.units;
  units[0].strength = 5;
  Profile escort = *units[0].profile;
  escort.id = escort.name = "a.2";
  escort.formation = "column";
  units.push_back(
      {.profile = std::make_shared<const Profile>(escort), .strength = 7, .presence = Presence::kOffTable});
  units[1] = {.profile = units[1].profile,
              .pose = pose(-40, 300, 3),
              .strength = 0,
              .prisoners = 12,
              .presence = Presence::kCaptured,
              .fate = Fate::kCaptured};
  EXPECT_TRUE(survives(setup)) << write_position(setup, "");
}

int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); }

/// Favours the names and shapes that the file format treats specially.
Value any_value(int depth) {
  const Names words{"unit", "items", "fields", "a", "", "two words", "\"\\\n\t", "\u202e\u00e9"};
  const auto word = [&] { return *rc::gen::elementOf(words); };
  switch (pick(0, depth == 0 ? 5 : 9)) {
    case 0: return pick(0, 2) == 1;
    case 1: return pick(-1000, 1000) / 7.0;
    case 2: return *rc::gen::element(1e300, 5e-324, 9e15, 1e19, std::numeric_limits<double>::lowest());
    case 3: return word();
    case 4: return unit_id(1);
    default: break;
  }
  std::vector<Value> items(pick(0, 3) == 0 ? 2 : 0);
  for (Value& item : items) item = any_value(depth - 1);
  Record record(items, {});
  for (int fields = pick(0, 3); fields > 0; --fields) record = record.with(word(), any_value(depth - 1));
  return record;
}

TEST(Writing, TellsARecordFromTheFormsThatItResembles) {
  auto setup = read(kHouse + kPair);
  setup.state.notes = Record({}, {{"text", Record({}, {{"unit", "a"}})},
                                  {"nested", Record({}, {{"unit", unit_id(0)}})},
                                  {"spelt", Record({}, {{"items", 1}, {"fields", 2}})}});
  setup.state.table.units[0].conditions = Record({}, {{"unit", "b"}});
  EXPECT_TRUE(survives(setup));
}

TEST(Writing, WritesWhateverARuleHasPutInTheScenario) {
  auto setup = read(kHouse + kPair);
  setup.state.notes = Record({}, {{"scenario", Record({}, {{"odd\nkey", unit_id(1)}})}});
  EXPECT_THAT(write_position(setup, ""), HasSubstr(R"("odd\nkey" = { unit = "b" })"));
}

RC_GTEST_PROP(Writing, KeepsAnyPoseAndAnyPlainValue, ()) {
  auto setup = read(kHouse + "measure = 'in'\n" + unit("a", "at = [4, 4]") + unit("b", "at = [40, 40]"));
  Unit& changed = setup.state.table.units[0];
  changed.pose = {
      {pick(50'000, 900'000)}, {pick(50'000, 900'000)}, Angle::from_degrees(pick(0, 360'000'000) / 1e6)};
  changed.conditions = Record({}, {{"memory", any_value(3)}});
  setup.state.notes = Record({}, {{"a note", any_value(3)}});
  RC_ASSERT(survives(setup));
}

TEST(Writing, KeepsWhateverARulingOnAnExampleLeaves) {
  int rulings = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(VEDETTE_SOURCE_DIR "/examples")) {
    if (file.path().extension() != ".toml") continue;
    auto setup = read_position(read_file(file.path()), file.path(), {});
    EXPECT_TRUE(survives(setup)) << file;
    SeededDice dice(++rulings);
    try {
      setup.state = after_action(setup.umpire(), setup.state, setup.action, dice);
    } catch (const Refusal&) {
      continue;
    }
    for (Unit& each : setup.state.table.units) {
      if (each.strength > 0) each.fate = Fate::kHeld;
    }
    setup.action = Record({}, {{"do", "melee"}});
    EXPECT_TRUE(survives(setup)) << file;
  }
  EXPECT_GT(rulings, 0);
}

using LuaPaths = InFolder;

TEST_F(LuaPaths, AreRelativeToTheFileThatNamesThem) {
  std::filesystem::create_directories(path("next"));
  write_file(path("drill.lua"), read_file(kDrillPath));
  const auto setup = read_position("rules = 'drill.lua'\n" + kA, path("start.toml"), {});
  const std::string text = write_position(setup, path("next/turn.toml"));
  EXPECT_THAT(text, HasSubstr("rules = \"../drill.lua\"\n"));
  EXPECT_EQ(read_position(text, path("next/turn.toml"), {}).book->facts().name, "drill");
}

TEST_F(LuaPaths, InFlagsAreRelativeToTheCurrentFolder) {
  const std::string from_here = std::filesystem::relative(kDrillPath).string();
  EXPECT_EQ(read_position(kA, path("start.toml"), {.rules = from_here}).book->facts().name, "drill");
}

}  // namespace
}  // namespace vedette::scrawl
