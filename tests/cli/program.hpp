#pragma once

#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace vedette::testing {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the real program, in a folder of its own that starts with these:
/// - fight.toml: pikes (3) against blades (5), under elements.
/// - duel.toml: six men a side under duel.lua, where `a` may hold back, or else kills a d6 of `b`.
class Program : public ::testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// `arguments` are as for a shell, and `variables` such as "NO_COLOR=1".
  [[nodiscard]] Outcome run(const std::string& arguments, const std::string& input = "",
                            const std::string& variables = "") const;
  /// Some other command, in the same folder.
  [[nodiscard]] Outcome shell(const std::string& line) const;
  /// All that a terminal would show, with `typed` typed at it.
  [[nodiscard]] std::string run_on_terminal(const std::string& arguments, const std::string& typed = "",
                                            const std::string& variables = "") const;

  [[nodiscard]] std::string path_of(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] bool exists(const std::string& name) const;
  /// Rewrites duel.lua. `body` is a round of melee between `a` and `b`; `steps` comes before it in the file.
  void write_duel(const std::string& body, const std::string& steps = "") const;

 private:
  [[nodiscard]] std::string command(const std::string& arguments, const std::string& variables) const;

  std::filesystem::path folder_;
};

}  // namespace vedette::testing
