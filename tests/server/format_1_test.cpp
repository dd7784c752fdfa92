#include <fstream>

#include "server/serving.hpp"

namespace vedette::testing {
namespace {

const std::string kFord = "/api/tables/5e8b58a9a374";

class Format1 : public Serving {
 protected:
  void lay_file(const std::string& text) const { std::ofstream(folder / "5e8b58a9a374.table") << text; }
  [[nodiscard]] std::string file() const { return TextFile::read(folder / "5e8b58a9a374.table").text; }
  /// As the release would leave it after more changes.
  [[nodiscard]] std::string at_revision(int revision) const {
    return "Vedette table, revision " + std::to_string(revision) + saved.substr(saved.find('\n'));
  }
  [[nodiscard]] Response roll() const {
    return change(kFord, get(kFord).json()["revision"], {{"change", "answer"}, {"faces", {5, 1, 1}}});
  }

  /// It was saved between the two rolls of a melee, the first of them 6, 6 and 1.
  std::string saved = TextFile::read(VEDETTE_SOURCE_DIR "/tests/fixtures/format-1/game.table").text;
};

TEST_F(Format1, ASavedTableGoesOnFromTheRollThatItWaitsFor) {
  lay_file(saved);
  const Json view = get(kFord).json();
  EXPECT_EQ(view["title"], "The ford");
  EXPECT_EQ(view["game"]["paused"]["question"]["unit"], "horse");

  ASSERT_EQ(roll().status, 200);
  restart();
  const Json after = get(kFord).json();
  EXPECT_EQ(after["units"][0]["strength"], 2 - 1);
  EXPECT_EQ(after["units"][1]["strength"], 3 - 2);
  EXPECT_EQ(after["game"]["actions"], view["game"]["actions"].get<int>() + 1);
  EXPECT_EQ(listed().size(), 1);
  EXPECT_EQ(file(), saved);
}

TEST_F(Format1, ATableOpensThoughItsCopyOfAGameRequiresModulesThatHaveMoved) {
  lay_file(TextFile::read(VEDETTE_SOURCE_DIR "/tests/fixtures/format-1/old-copy.table").text);
  const Json view = get(kFord).json();
  EXPECT_EQ(view["rules"]["name"], "old-copy");
  EXPECT_EQ(view["units"][1]["presence"], "destroyed");
}

TEST_F(Format1, ADeletedTableStaysDeletedThoughItsFileIsKept) {
  lay_file(saved);
  ASSERT_EQ(send("DELETE", kFord).status, 200);
  EXPECT_EQ(file(), saved);
  lay_file(saved);
  restart();
  EXPECT_EQ(listed(), Json::array());
}

TEST_F(Format1, AFileThatMovesOnReplacesItsTableUnlessThatHasMovedOnToo) {
  lay_file(saved);
  ASSERT_EQ(listed().size(), 1);
  lay_file(at_revision(70));
  ASSERT_EQ(listed().size(), 1);
  EXPECT_EQ(roll().json()["revision"], 71);

  lay_file(at_revision(80));
  EXPECT_EQ(listed().size(), 2);
  EXPECT_EQ(get(kFord).json()["revision"], 71);
}

TEST_F(Format1, ADamagedFileIsListedWithAnErrorUntilItIsMended) {
  for (const std::string& damaged : {saved.substr(0, saved.size() / 2), std::string("\xff"), std::string()}) {
    lay_file(damaged);
    EXPECT_THAT(listed().at(0).at("error").get<std::string>(), ::testing::HasSubstr(id_of(kFord)));
    EXPECT_EQ(get(kFord).status, 500);
    EXPECT_EQ(file(), damaged);
  }
  lay_file(saved);
  EXPECT_EQ(listed().at(0)["title"], "The ford");
}

}  // namespace
}  // namespace vedette::testing
