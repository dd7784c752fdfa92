#include <csignal>
#include <fstream>
#include <thread>

#include <fmt/core.h>
#include <unistd.h>

#include "server/process.hpp"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;

using Command = Serving;

TEST_F(Command, ItPrintsItsLinkAndOpensTheFile) {
  const Process process(folder, kQuiet + " " VEDETTE_SOURCE_DIR "/examples/house-rule.toml");
  EXPECT_THAT(process.first_line, MatchesRegex(".* http://127.0.0.1:[0-9]+/\n"));
  const std::string opened = process.get("/api/tables").json().at("opened");
  EXPECT_EQ(process.get("/api/tables/" + opened).json()["rules"]["files"], Json{"downhill.lua"});
  EXPECT_EQ(process.get("/").status, 200);
}

TEST_F(Command, TablesGoInTheDataFolder) {
  const std::string xdg = "XDG_DATA_HOME=" + (folder / "xdg").string();
  const std::vector<std::array<std::string, 3>> cases{{"", "", ".local/share/vedette/tables"},
                                                      {"", xdg, "xdg/vedette/tables"},
                                                      {" --data mine", xdg, "mine"}};
  for (const auto& [flags, variables, place] : cases) {
    const std::string table = Process(folder, kQuiet + flags, variables).add_duel();
    EXPECT_EQ(Process(folder, kQuiet + " --data " + place).get(table).status, 200) << place;
    using enum std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder / place / "tables.sqlite").permissions(),
              owner_read | owner_write);
    EXPECT_EQ(std::filesystem::status(folder / place).permissions(), owner_all);
  }
}

TEST_F(Command, KillingItLosesNothingAndFreesItsPort) {
  Process first(folder, kQuiet);
  const std::string table = first.add_duel();
  const Json before = first.change(table, 1, kBegin).json();
  first.end_by(SIGKILL);
  const Process second(folder, fmt::format("--no-open --port {}", first.port));
  EXPECT_EQ(second.get(table).json(), before);
}

TEST_F(Command, KillsInMidSaveLoseNoChangeThatWasAnswered) {
  const std::string table =
      Process(folder, kQuiet).add_duel("game.remember('blows', (game.recall('blows') or 0) + 1)");
  int answered = 1;
  for (int round = 0; round < 8; ++round) {
    Process process(folder, kQuiet);
    const Json view = process.get(table).json();
    int revision = view.at("revision");
    ASSERT_THAT(revision, ::testing::AnyOf(answered, answered + 1));
    if (revision > 1) {
      ASSERT_EQ(view["game"]["notes"]["blows"], revision - 1);
    }
    ASSERT_EQ(process.change(table, revision++, kMelee).status, 200);
    const std::jthread killer([&process, round] {
      std::this_thread::sleep_for(std::chrono::milliseconds(7 * round));
      process.end_by(SIGKILL);
    });
    while (process.change(table, revision, kMelee).status == 200) ++revision;
    answered = revision;
  }
}

TEST_F(Command, ASignalStopsItInTheMidstOfAStudy) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Process process(folder, kQuiet);
    const Json study{{"example", "battles/house"}, {"simulate", {{"battles", 1'000'000}}}};
    ASSERT_EQ(process.post("/api/studies", study).status, 200);
    EXPECT_EQ(process.end_by(signal), 0);
  }
}

TEST_F(Command, TheBrowserIsGivenTheLinkWithItsSecret) {
  std::ofstream(folder / "xdg-open") << "#!/bin/sh\necho \"$@\" >> asked\n";
  std::filesystem::permissions(folder / "xdg-open", std::filesystem::perms::owner_all);
  EXPECT_EQ(Process(folder, kQuiet).end_by(SIGTERM), 0);
  const Process process(folder, "--port 0 --lan");
  EXPECT_THAT(process.first_line, MatchesRegex(".*/\\?secret=[0-9a-f]{24}\n"));
  std::string asked;
  for (int tries = 0; tries < 3000 && !std::getline(std::ifstream(folder / "asked"), asked); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_EQ(asked + "\n", process.first_line.substr(process.first_line.find("http://")));
}

TEST_F(Command, BadInputExitsWithTwoAndSaysWhy) {
  std::ofstream(folder / "bad.toml") << "rules = ";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {fmt::format("--port {}", port), "it is in use"},
      {"--port 0 --new-secret", "only --lan has a secret"},
      {"--port 65536", "from 0 to 65535"},
      {"--port 0 missing.toml", "cannot read 'missing.toml'"},
      {"--port 0 bad.toml", "bad.toml:1"},
      {"--port 0 --data bad.toml", "cannot keep tables in 'bad.toml'"}};
  for (const auto& [arguments, cause] : mistakes) {
    Process process(folder, "--no-open " + arguments);
    ASSERT_THAT(process.first_line, HasSubstr(cause));
    EXPECT_EQ(process.end_by(), 2);
  }
}

}  // namespace
}  // namespace vedette::testing
