// The input is an army in shorthand.

#include "harness.hpp"
#include "position/roster.hpp"
#include "position/toml.hpp"

namespace vedette::fuzz {

void try_input(const std::string& input) {
  static const Node blank = parse_toml("rules = 'elements'\nroster = [{ side = 'red' }]", "fuzz.toml");
  Node position = blank;
  position.children.back().children.front().children.push_back(text_entry("troops", input, {"fuzz.toml"}));
  try_position(std::move(position), {});
}

}  // namespace vedette::fuzz
