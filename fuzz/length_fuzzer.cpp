// The input is a length or a point, as typed in a flag.

#include <cmath>

#include "harness.hpp"
#include "position/overrides.hpp"
#include "position/ruler.hpp"
#include "position/toml.hpp"

namespace vedette::fuzz {

void try_input(const std::string& input) {
  static const BookFacts book{.name = "fuzz", .scale = {.pace = 0.254, .base_width = 40}};
  static const Ruler ruler(book, flag_value("in", "measure", {}));
  const Node typed = flag_value(input, "length", {"--set"});
  refused([&] { static_cast<void>(ruler.point(typed)); });
  refused([&] { require(ruler.size(typed) > Length(), "a size is not positive"); });

  const double mm = ruler.length(typed);
  require(std::abs(mm) <= kLongest, "a length is past the limit");
  const std::string written = ruler.written(mm);
  require(!refused([&] { require(ruler.length(parse_toml_value(written, "length", {})) == mm, written); }),
          written);
}

}  // namespace vedette::fuzz
