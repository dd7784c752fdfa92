#include "harness/shipped.hpp"
#include "system/files.hpp"

namespace vedette::testing {
namespace {

TEST(TheCatalogue, HasAll55Entries) {
  const Names wanted{"C01", "C02", "C03", "C04", "C05", "C06", "C07", "C08", "C09", "C10", "C11",
                     "C12", "C13", "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22",
                     "C23", "S01", "R01", "R02", "R03", "R04", "R05", "R06", "R07", "R08", "R09",
                     "R10", "R11", "R12", "R13", "R14", "R15", "R16", "R17", "R18", "R19", "P01",
                     "P02", "P03", "P04", "P05", "P06", "P07", "P08", "P09", "P10", "P11", "P12"};
  const auto listing = nlohmann::json::parse(Catalogue().json());
  Names ids;
  for (const auto& mechanic : listing.at("mechanics")) ids.push_back(mechanic.at("id"));
  EXPECT_EQ(ids, wanted);
}

class Example : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Shipped, Example, ::testing::ValuesIn(shipped("mechanics")), name_for_test);

/// Null if the action is illegal.
nlohmann::json chances(const Position& position) {
  try {
    return nlohmann::json::parse(position.odds().json()).at("units");
  } catch (const IllegalAction&) {
    return {};
  }
}

/// An action or a key that only the mechanic offers is illegal without it. Nothing else may fail to read.
nlohmann::json chances_without(const std::string& text, const std::string& path) {
  try {
    return chances(Position::parse(text, path));
  } catch (const InputError& error) {
    EXPECT_THAT(error.what(), ::testing::ContainsRegex("unknown (action|key)"));
    return {};
  }
}

TEST_P(Example, ShowsWhatItsMechanicChanges) {
  const std::string path = VEDETTE_SOURCE_DIR "/examples/mechanics/" + GetParam() + ".toml";
  std::string text = read_file(path);
  const Position with = Position::parse(text, path);
  EXPECT_THAT(with.warnings(), ::testing::IsEmpty());

  const std::string use = "\nuse = [\"" + GetParam() + "\"]";
  const size_t at = text.find(use);
  ASSERT_NE(at, std::string::npos) << "it must use that mechanic, and no other";
  EXPECT_NE(chances(with), chances_without(text.erase(at, use.size()), path));
}

}  // namespace
}  // namespace vedette::testing
