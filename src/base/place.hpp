#pragma once

#include <string>
#include <string_view>

#include "base/cause.hpp"
#include "vedette/error.hpp"

namespace vedette {

/// Where the user wrote something: a spot in a file, or a flag, which has no line.
struct Place {
  std::string source;
  int line = 0;
  int column = 0;  ///< 0 in a script, whose errors have only a line

  /// "source:line:column: message", fit for a terminal.
  [[nodiscard]] std::string say(std::string_view message) const;
  [[noreturn]] void fail(std::string_view words) const;
  [[noreturn]] void fail(const Cause& cause) const;
};

}  // namespace vedette
