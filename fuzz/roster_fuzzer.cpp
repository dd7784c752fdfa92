// The input is a roster's CSV file.

#include "harness.hpp"
#include "position/toml.hpp"

namespace vedette::fuzz {

void try_input(const std::string& input) {
  static const Node position =
      parse_toml("rules = 'elements'\nroster = [{ side = 'red', file = 'red.csv' }]", "fuzz.toml");
  try_position(position, {.files = Files{{"red.csv", input}}});
}

}  // namespace vedette::fuzz
