#include "record/format.hpp"
#include "records/games.hpp"

namespace vedette::testing {
namespace {

using record::Json;
using ::testing::HasSubstr;

const std::string& sound_record() {
  static const std::string record = brawl().then("unit = 'a'", {.typed = "5,1,1,1,1,1, 1,1,1"}).record();
  return record;
}

/// Empty if it opens.
std::string complaint_about(const std::string& record) {
  try {
    static_cast<void>(SavedGame::parse(record, "game.json"));
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string with(const std::string& path, const Json& value) {
  Json json = Json::parse(sound_record());
  json[Json::json_pointer(path)] = value;
  return json.dump();
}

std::string resealed(const std::string& record) {
  Json json = Json::parse(record);
  json.erase("checksum");
  const std::string checksum = record::checksum_of(json);
  json["checksum"] = checksum;
  return json.dump();
}

TEST(Damage, ARecordCutOffAtAnyByteSaysSo) {
  for (size_t size = 0; size <= sound_record().rfind('}'); ++size)
    ASSERT_THAT(complaint_about(sound_record().substr(0, size)), HasSubstr("is cut off")) << size;
}

TEST(Damage, AnEditedRecordSaysSo) {
  EXPECT_THAT(complaint_about(with("/actions/0/answers/0/1", 6)), HasSubstr("has been edited"));
  EXPECT_THAT(complaint_about(with("/checksum", nullptr)), HasSubstr("has been edited"));
}

TEST(Damage, AnotherLayoutIsNoEdit) { EXPECT_EQ(complaint_about(Json::parse(sound_record()).dump(4)), ""); }

TEST(Damage, ANewerFormatSaysSoWhateverItHolds) {
  EXPECT_THAT(complaint_about(R"({"format": 2})"), HasSubstr("too new: it has format 2"));
}

TEST(Damage, BeingSavedAgainAsUtf16IsNone) {
  const std::string& record = sound_record();
  std::string wide = "\xff\xfe";
  for (const char letter : record) wide += {letter, '\0'};
  EXPECT_EQ(SavedGame::parse(wide, "game.json").record(), record);
}

TEST(Damage, OtherTextIsNoRecord) {
  for (const std::string& text : Names{"rules = 'house'", "[]", "7", "{}", R"({"format": "1"})",
                                       R"({"format": 0})", "[1e999]", "\xe9t\xe9", std::string(100'000, '[')})
    EXPECT_THAT(complaint_about(text), HasSubstr("game.json: this is not a record")) << text.substr(0, 20);
}

TEST(Damage, AForgedChecksumLetsNothingUnsoundIn) {
  const std::vector<std::pair<std::string, Json>> forgeries{
      {"/actions/0/action/unit/$unit", 2},    {"/actions/0/checkpoint/units/0/unit", 5},
      {"/actions/0/ledger/0/4", Json({9})},   {"/start/units/0/presence", "inside"},
      {"/start/units/0/strength", 0},         {"/start/units/0/at/0", 1e300},
      {"/start/units", Json::array()},        {"/table/grid", "hex"},
      {"/rules/files/..~1up.lua", "return 1"}};
  for (const auto& [path, value] : forgeries)
    EXPECT_THAT(complaint_about(resealed(with(path, value))), HasSubstr("is malformed")) << path;
}

TEST(Damage, AnyValueOfTheWrongKindIsRefused) {
  const Json leaves = Json::parse(sound_record()).flatten();
  for (const auto& [path, value] : leaves.items()) {
    // The rules' own data may be of any kind.
    const auto under = [&path = path](const char* key) { return path.find(key) != std::string::npos; };
    if (under("/checksum") || under("/action/") || under("/verdicts/") || under("/conditions")) continue;
    EXPECT_NE(complaint_about(resealed(with(path, value.is_string() ? Json(1) : Json("text")))), "") << path;
  }
}

}  // namespace
}  // namespace vedette::testing
