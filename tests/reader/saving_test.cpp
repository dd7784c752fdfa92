#include <csignal>
#include <fstream>

#include <sys/resource.h>

#include "reader/scrawl.hpp"
#include "system/files.hpp"

namespace vedette::scrawl {
namespace {

namespace fs = std::filesystem;
using ::testing::ExitedWithCode;
using ::testing::KilledBySignal;

constexpr size_t kRoom = 4096;
const std::string kEarlier = "the earlier file";
const std::string kLater(10 * kRoom, 'x');

/// Each fault befalls a process of its own.
class Saving : public InFolder {
 protected:
  void SetUp() override {
    InFolder::SetUp();
    write_file(path("turn.toml"), kEarlier);
  }

  /// Ends the process, with the status that the program would have.
  [[noreturn]] void save() const {
    int status = 0;
    try {
      write_file(path("turn.toml"), kLater);
    } catch (const std::exception& error) {
      std::cerr << error.what();
      status = dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    }
    _exit(status);
  }

  /// The system refuses a write part of the way through, as when a disk fills.
  [[noreturn]] void save_with_little_room(void (*when_full)(int)) const {
    const rlimit room{kRoom, kRoom};
    setrlimit(RLIMIT_FSIZE, &room);
    static_cast<void>(std::signal(SIGXFSZ, when_full));
    save();
  }

  [[noreturn]] void save_without_privilege() const {
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(EXIT_FAILURE);
    save();
  }

  [[nodiscard]] ptrdiff_t files() const { return std::distance(fs::directory_iterator(path("")), {}); }
};

TEST_F(Saving, AFullDiskLeavesTheEarlierFileAndNoOther) {
  EXPECT_EXIT(save_with_little_room(SIG_IGN), ExitedWithCode(1),
              "cannot write '.*turn.toml': File too large");
  EXPECT_EQ(read_file(path("turn.toml")), kEarlier);
  EXPECT_EQ(files(), 1);
}

TEST_F(Saving, AKillInTheMidstLeavesTheEarlierFile) {
  EXPECT_EXIT(save_with_little_room([](int) { kill(getpid(), SIGKILL); }), KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(path("turn.toml")), kEarlier);
  EXPECT_EQ(files(), 2) << "the kill should have come with the draft half written";
}

TEST_F(Saving, AnUnwritableFolderLeavesTheEarlierFile) {
  fs::permissions(path("turn.toml"), fs::perms::others_write, fs::perm_options::add);
  fs::permissions(path(""), static_cast<fs::perms>(0555));
  EXPECT_EXIT(save_without_privilege(), ExitedWithCode(2), "cannot write '.*turn.toml': Permission denied");
  fs::permissions(path(""), fs::perms::owner_all);
  EXPECT_EQ(read_file(path("turn.toml")), kEarlier);
}

TEST_F(Saving, DraftsLeftByAKilledProcessOfTheSameNumberAreNoObstacle) {
  for (int draft = 0; draft < 1000; ++draft)
    std::ofstream(path(".vedette-" + std::to_string(getpid()) + "-" + std::to_string(draft) + ".tmp"))
        << "half";
  write_file(path("turn.toml"), kLater);
  EXPECT_EQ(read_file(path("turn.toml")), kLater);
}

}  // namespace
}  // namespace vedette::scrawl
