// Whatever a script puts in the state is either refused by its line, or opens again as it was.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "sandbox/script.hpp"
#include "vedette/tabletop.hpp"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

const std::string kCutLetter = "local cut = ('Élite'):sub(1, 1) ";

/// The record opens, and the rules play it again to the same end.
void expect_record_opens(const Ruling& ruling) {
  EXPECT_THAT(Playback(SavedGame::parse(ruling.record(), "game.json")).warnings(), IsEmpty());
}

TEST(Saving, RefusesACutLetterWhereverItWouldBeKept) {
  for (const std::string use :
       {"game.remember(cut, 1)", "game.remember('n', cut)", "game.remember('n', { [cut] = true })",
        "game.remember('n', { { { cut } } })", "a:set(cut, true)", "a:set('n', { x = cut })",
        "game.verdict(cut, 'wins')", "cards.add(cut, 'ace', 1)", "cards.add('deck', cut, 1)",
        "game.decide(a, cut, { 'x' })", "game.decide(a, 'stand', { 'x', cut })",
        "a:reform({ formation = cut })"}) {
    const Script script(kCutLetter + use);
    EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(3)), HasSubstr("not valid UTF-8"))) << use;
  }
}

TEST(Saving, RefusesBrokenTextInADefinition) {
  for (const std::string field : {R"(traits = { '\201' })", R"(options = { ['\201'] = house(1, 'One') })",
                                  R"(actions = { ['\237\160\128'] = function() end })"}) {
    const Script script("end, " + field + ", end_turn = function()");
    EXPECT_THAT(script.error(), AllOf(StartsWith(script.line(2)), HasSubstr("not valid UTF-8"))) << field;
  }
}

TEST(Saving, MendsTextThatIsOnlyShown) {
  const Script script(
      kCutLetter + "game.queue(say, { cut }) game.verdict('fight', '%s wins', cut) dice.d6(a, cut)",
      "local say = step('say', function(it) ledger.note('<%s>', it[1]) end)");
  const Ruling ruling = position(Script::kPosition, script.settings()).rule({.seed = 1});
  EXPECT_THAT(ledger_text(nlohmann::json::parse(ruling.json())),
              AllOf(HasSubstr("<\uFFFD>"), HasSubstr("\uFFFD wins")));
  expect_record_opens(ruling);
}

TEST(Saving, RefusesWhatWouldBeReadBackAsSomethingElse) {
  for (const std::string use :
       {"game.remember('turn', 3)", "game.remember('result', 'won')", "game.remember('scenario', { x = 1 })",
        "a:set('', true)", "a:set(' x', true)", "a:set('Routing', true)", "cards.add('deck', '', 1)",
        "game.decide(a, 'stand', { '' })", "game.remember('n', (1 << 53) + 1)", "game.remember('n', 0 / 0)",
        "a:leave() a:reform({ width = 150000 })", "a:lose(-99996) a:yield(99999) a:lose(-9) a:yield(2)"}) {
    const Script script(use);
    EXPECT_THAT(script.error(), StartsWith(script.line(3))) << use;
  }
}

std::string any_of(const std::vector<std::string>& all) { return *rc::gen::elementOf(all); }

bool one_time_in(int times) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, times)) == 0; }

std::string any_lua_text() {
  if (one_time_in(2)) {
    return any_of({"''", "'unit'", "'Unit'", "'items'", "'fields'", "'a'", "'$unit'", "'$$unit'", "'$items'",
                   "'$infinity'", "'$'", "'1'", "'a.b'", "'a-b'", "'a_b'", "'true'"});
  }
  std::string text;
  do {
    text += one_time_in(40) ? any_of({R"(\195)", R"(\255)", R"(\192\128)", R"(\u{D800})", R"(\u{110000})"})
                            : any_of({"x",
                                      " ",
                                      "é",
                                      "Λ",
                                      R"(\0)",
                                      R"(\n)",
                                      R"(\r)",
                                      R"(\t)",
                                      R"(\127)",
                                      R"(\\)",
                                      R"(\')",
                                      "\"",
                                      "#",
                                      "[",
                                      "{",
                                      R"(\u{85})",
                                      R"(\u{A0})",
                                      R"(\u{2028})",
                                      R"(\u{FEFF})",
                                      R"(\u{FFFD})",
                                      R"(\u{FFFF})",
                                      R"(\u{1F40E})",
                                      R"(\u{10FFFF})"});
  } while (!one_time_in(3));
  return "'" + text + "'";
}

std::string any_lua_value(int depth) {
  if (one_time_in(50)) return any_of({"0 / 0", "math.huge", "math.maxinteger", "type"});
  if (depth == 0 || one_time_in(3)) {
    if (one_time_in(2)) return any_lua_text();
    return any_of({"true", "false", "a", "b", "0", "-0.0", "1 / 3", "-7", "1e15", "1e16", "1 << 53",
                   "1 << 62", "math.mininteger", "1.7976931348623157e308", "2.2250738585072014e-308",
                   "5e-324", "{{{{{{{{{{{{{ 1, k = 1 }}}}}}}}}}}}}"});
  }
  std::string table = "{ ";
  while (!one_time_in(3))
    table += (one_time_in(3) ? "" : "[" + any_lua_text() + "] = ") + any_lua_value(depth - 1) + ", ";
  return table + "}";
}

/// Its melee keeps the value, and its end of a turn says whether it is still there, in words that its own
/// text lacks, as records hold that too.
std::string keeper_of(const std::string& name, const std::string& value) {
  return "local function it(a, b) return " + name + ", " + value + R"( end
    local function same(x, y)
      if type(x) ~= "table" or type(y) ~= "table" then return x == y end
      for key, item in pairs(x) do if not same(item, y[key]) then return false end end
      for key in pairs(y) do if x[key] == nil then return false end end
      return true
    end
    return mechanic {
      name = "keeper",
      melee = function()
        local a, b = table.unpack(game.units())
        game.remember(it(a, b))
        a:set(it(a, b))
      end,
      end_turn = function()
        local a, b = table.unpack(game.units())
        local name, value = it(a, b)
        ledger.note(same(game.recall(name), value) and same(a:condition(name), value) and "as it " .. "was" or "changed")
      end,
    })";
}

RC_GTEST_PROP(Saving, AnyValueIsRefusedOrComesBackTheSame, ()) {
  const std::string name = any_lua_text();
  const std::string value = any_lua_value(3);
  RC_LOG() << name << " = " << value << "\n";
  const Settings files{.files = Files{{"keeper.lua", keeper_of(name, value)}}};
  const TextFile start{"start.toml", std::string("use = ['keeper.lua']\n") + Script::kPosition};
  std::optional<Ruling> ruling;
  try {
    ruling = Position::parse(start.text, start.path, files).rule({.seed = 1});
  } catch (const InputError& error) {
    RC_ASSERT(std::string(error.what()).starts_with("keeper.lua:1"));
    RC_TAG("refused");
    return;
  }
  const auto is_intact = [](const std::string& text) { return text.find("as it was") != std::string::npos; };
  const std::string ends = "do = 'end-turn'";
  RC_ASSERT(is_intact(SavedGame::parse(ruling->record(), "game.json").then(ends).record()));
  RC_ASSERT(is_intact(
      Position::parse(ruling->next().toml() + "[action]\n" + ends, "next.toml", files).rule().text()));
  const Tabletop table =
      Tabletop::open(start, files).then(R"({"change": "order", "action": {"do": "melee"}})");
  RC_ASSERT(is_intact(Tabletop::restore({"saved", table.stored()})
                          .then(R"({"change": "order", "action": {"do": "end-turn"}})")
                          .view()));
}

TEST(LuaFiles, AreDecodedAsOtherFilesAre) {
  const std::u16string text =
      u"-- Les règles de l'armée française, écrites à côté de la fenêtre.\r\n"
      u"return mechanic { name = 'mêlée', melee = function() game.verdict('été', 'Déjà défaite') end }\r\n";
  std::string western;
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char16_t letter : text) {
    western += static_cast<char>(letter);
    little += {static_cast<char>(letter), '\0'};
    big += {'\0', static_cast<char>(letter)};
  }
  for (const std::string& bytes : {western, little, big}) {
    const Script script("");
    std::ofstream(script.path(), std::ios::binary) << bytes;
    for (const Settings& settings :
         {script.settings(), Settings{.use = {"x.lua"}, .files = Files{{"x.lua", bytes}}}}) {
      const Ruling ruling = position(Script::kPosition, settings).rule({.seed = 1});
      EXPECT_THAT(ruling.text(), HasSubstr("Déjà défaite"));
      expect_record_opens(ruling);
    }
  }
}

}  // namespace
}  // namespace vedette::testing
