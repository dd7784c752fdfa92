#include "base/place.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/words.hpp"

namespace vedette {

std::string Place::say(std::string_view message) const {
  if (source.empty()) return printable(message);
  if (line == 0) return printable(fmt::format("{}: {}", source, message));
  if (column == 0) return printable(fmt::format("{}:{}: {}", source, line, message));
  return printable(fmt::format("{}:{}:{}: {}", source, line, column, message));
}

void Place::fail(std::string_view words) const { fail(Cause{.words = std::string(words)}); }

void Place::fail(const Cause& cause) const { throw DiagnosedError({*this, cause}); }

}  // namespace vedette
