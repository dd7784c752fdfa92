#include "system/files.hpp"

#include <array>
#include <iostream>

#include "reader/scrawl.hpp"

namespace vedette::scrawl {
namespace {

namespace fs = std::filesystem;
using ::testing::ThrowsMessage;
using Files = InFolder;

TEST_F(Files, AreReplacedWholeWithTheirPermissions) {
  write_file(path("turn.toml"), "a long first text");
  fs::permissions(path("turn.toml"), fs::perms::owner_all);
  fs::create_hard_link(path("turn.toml"), path("old.toml"));
  write_file(path("turn.toml"), "second");
  EXPECT_EQ(read_file(path("turn.toml")), "second");
  EXPECT_EQ(read_file(path("old.toml")), "a long first text");
  EXPECT_EQ(fs::status(path("turn.toml")).permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 2);
}

TEST_F(Files, AreWrittenThroughALink) {
  fs::create_symlink("real.toml", path("link.toml"));
  write_file(path("link.toml"), "text");
  EXPECT_TRUE(fs::is_symlink(path("link.toml")));
  EXPECT_EQ(read_file(path("real.toml")), "text");
}

TEST_F(Files, StandardOutputKeepsWhatElseIsPrinted) {
  ::testing::internal::CaptureStdout();
  std::cout << "before ";
  write_file("/dev/stdout", "text");
  std::cout << " after";
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "before text after");
}

TEST_F(Files, APipeIsWrittenAndReadAsItIs) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  write_file("/dev/fd/" + std::to_string(ends[1]), "text");
  close(ends[1]);
  EXPECT_EQ(read_file("/dev/fd/" + std::to_string(ends[0])), "text");
  close(ends[0]);
}

TEST_F(Files, FailuresGiveThePathAndTheCause) {
  const auto fails = [](const std::string& cause) { return ThrowsMessage<InputError>(HasSubstr(cause)); };
  EXPECT_THAT([&] { read_file(path("lost.toml")); }, fails("lost.toml': No such file"));
  EXPECT_THAT([&] { read_file(path("")); }, fails("Is a directory"));
  EXPECT_THAT([&] { write_file(path("lost/turn.toml"), "text"); }, fails("turn.toml': No such file"));
  EXPECT_THAT([&] { write_file(path(""), "text"); }, fails("Is a directory"));
  write_file(path("huge.toml"), std::string(kMostFileBytes + 1, ' '));
  EXPECT_THAT([&] { read_file(path("huge.toml")); }, fails("over the limit of 8 MB"));
}

}  // namespace
}  // namespace vedette::scrawl
