#pragma once

#include <string_view>

namespace vedette {

/// What walks a document recurses, so its depth is bounded before it is parsed.
inline bool is_too_deep(std::string_view json) {
  constexpr int kDeepest = 200;
  int depth = 0;
  bool quoted = false;
  for (size_t i = 0; i < json.size() && depth <= kDeepest; ++i) {
    const char letter = json[i];
    if (letter == '\\') ++i;
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter == '[' || letter == '{')) ++depth;
    if (!quoted && (letter == ']' || letter == '}')) --depth;
  }
  return depth > kDeepest;
}

}  // namespace vedette
