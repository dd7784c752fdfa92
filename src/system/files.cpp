#include "system/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/place.hpp"
#include "base/words.hpp"

namespace vedette {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail(std::string_view verb, const std::string& path, int error) {
  const std::string why =
      fmt::format("cannot {} '{}': {}", verb, path, std::generic_category().message(error));
  // Other input would not mend these.
  if (error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO)
    throw std::runtime_error(printable(why));
  Place{}.fail(why);
}

bool put(std::FILE* file, std::string_view text) {
  return file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
         std::fflush(file) == 0;
}

/// Standard output or error, if the file is where one of them goes. Replacing it would lose what they print.
std::FILE* standard_stream(const struct stat& file) {
  for (std::FILE* stream : {stdout, stderr}) {
    struct stat open {};
    if (fstat(fileno(stream), &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino)
      return stream;
  }
  return nullptr;
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fs::path link_target(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

/// A file beside another, which is deleted unless it is put in that one's place.
class DraftFile {
 public:
  explicit DraftFile(const std::string& path) : path_(path), target_(link_target(path)) {
    static std::atomic<unsigned> drafts;
    // A process that was killed may have left a draft, and in a container the next has the same number.
    do {
      own_path_ = target_.parent_path() / fmt::format(".vedette-{}-{}.tmp", getpid(), drafts++);
      file_.reset(std::fopen(own_path_.c_str(), "wbx"));
    } while (!file_ && errno == EEXIST);
    if (!file_) fail("write", path_, errno);
    if (struct stat old{}; stat(path.c_str(), &old) == 0) fchmod(fileno(file_.get()), old.st_mode);
  }
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile() {
    if (!own_path_.empty()) unlink(own_path_.c_str());
  }

  void write(std::string_view text) {
    if (!put(file_.get(), text)) fail("write", path_, errno);
  }

  void put_in_place() {
    if (fsync(fileno(file_.get())) != 0 || std::rename(own_path_.c_str(), target_.c_str()) != 0)
      fail("write", path_, errno);
    own_path_.clear();
  }

 private:
  std::string path_;  ///< as the user spelt it
  fs::path target_;
  fs::path own_path_;
  File file_;
};

struct Destination {
  std::FILE* stream = nullptr;  ///< if it is standard output or error
  bool replaced = true;         ///< false for a stream, a device or a pipe
};

/// Throws if it may not be written.
Destination destination_of(const std::string& path) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) {
    if (errno != ENOENT) fail("write", path, errno);
    return {};
  }
  if (std::FILE* stream = standard_stream(old)) return {stream, false};
  if (S_ISDIR(old.st_mode)) fail("write", path, EISDIR);
  if (access(path.c_str(), W_OK) != 0) fail("write", path, errno);
  return {.replaced = S_ISREG(old.st_mode)};
}

}  // namespace

std::string read_file(const std::string& path, size_t most_bytes) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("read", path, errno);
  std::string text;
  std::array<char, BUFSIZ> block{};
  while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), count);
    if (text.size() > most_bytes) {
      Place{}.fail(fmt::format("cannot read '{}': it is over the limit of {} MB", path, most_bytes >> 20U));
    }
  }
  if (std::ferror(file.get()) != 0) fail("read", path, errno);
  return text;
}

void write_file(const std::string& path, std::string_view text) {
  const Destination destination = destination_of(path);
  if (destination.replaced) {
    DraftFile draft(path);
    draft.write(text);
    draft.put_in_place();
    return;
  }
  const File device(destination.stream == nullptr ? std::fopen(path.c_str(), "wb") : nullptr);
  if (!put(device ? device.get() : destination.stream, text)) fail("write", path, errno);
}

void check_writable(const std::string& path) {
  if (destination_of(path).replaced) DraftFile(path).write("\n");
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code error;
  if (fs::equivalent(a, b, error)) return true;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(link_target(a)), error);
  return !error && resolved == fs::weakly_canonical(fs::absolute(link_target(b)), error);
}

}  // namespace vedette
