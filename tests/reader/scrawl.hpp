#pragma once

#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <unistd.h>

#include "position/position_file.hpp"

/// Short ways to write positions. Line 1 of each names the rules, and `unit` gives its keys from its fifth
/// line.
namespace vedette::scrawl {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

inline const std::string kDrillPath = VEDETTE_SOURCE_DIR "/tests/reader/drill.lua";
inline const std::string kDrill = "rules = '" + kDrillPath + "'\n";
/// Its infantry are 40 by 20 mm, on a table 1200 mm square.
inline const std::string kHouse = "rules = 'house'\n";

inline std::string unit(const std::string& id, const std::string& keys,
                        const std::string& type = "infantry") {
  const std::string side = id == "a" ? "red" : "blue";
  return "[[unit]]\nid = '" + id + "'\nside = '" + side + "'\ntype = '" + type + "'\n" + keys + "\n";
}

inline const std::string kA = unit("a", "at = [300, 300]");
inline const std::string kPair = kA + unit("b", "against = 'a'");

inline Setup read(const std::string& text, const Settings& settings = {}) {
  return read_position(text, "test.toml", settings);
}

inline std::string refusal(const std::string& text, const Settings& settings = {}) {
  try {
    read(text, settings);
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

inline Unit nth(const Setup& setup, size_t index) { return setup.state.table.units.at(index); }

inline Pose pose(double x, double y, double facing) { return Pose::at({x, y}, Angle::from_degrees(facing)); }

inline Names remarks_of(const Setup& setup) {
  Names texts;
  for (const Entry& entry : setup.remarks) texts.push_back(entry.text);
  return texts;
}

/// A folder that lasts as long as the test.
class InFolder : public ::testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder_); }
  void TearDown() override { std::filesystem::remove_all(folder_); }
  [[nodiscard]] std::string path(const std::string& name) const { return (folder_ / name).string(); }

 private:
  std::filesystem::path folder_ = ::testing::TempDir() + "vedette-reader-" + std::to_string(getpid());
};

}  // namespace vedette::scrawl

namespace vedette {

inline void PrintTo(const Pose& pose, std::ostream* out) {
  *out << "(" << pose.x.mm() << ", " << pose.y.mm() << ") facing " << pose.facing.degrees();
}

}  // namespace vedette
