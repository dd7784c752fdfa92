// The input is a position file. Each line of it that opens with "#--set " is a flag as well.

#include "base/lists.hpp"
#include "harness.hpp"
#include "position/toml.hpp"

namespace vedette::fuzz {

void try_input(const std::string& input) {
  constexpr std::string_view kSet = "#--set ";
  Settings settings;
  for (const std::string& line : split(input, '\n')) {
    if (line.starts_with(kSet)) settings.set.push_back(line.substr(kSet.size()));
  }
  try_position(parse_toml(input, "fuzz.toml"), settings);
}

}  // namespace vedette::fuzz
