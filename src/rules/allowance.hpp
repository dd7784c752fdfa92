#pragma once

#include <cstddef>

#include "base/diagnostic.hpp"

namespace vedette {

/// What scripts may use before they are stopped: see docs/limits.md.
struct Allowance {
  double seconds = 3;
  size_t megabytes = 512;  ///< for what scripts hand the engine to keep

  /// For what the scripts of one Lua state hold themselves.
  [[nodiscard]] size_t heap_megabytes() const { return megabytes / 2; }

  /// As the environment sets it. Throws InputError if that is unusable.
  static const Allowance& given();
};

/// A script raised an error, or was stopped.
class ScriptFailure : public DiagnosedError {
 public:
  ScriptFailure(const Place& place, const Cause& cause) : DiagnosedError({place, cause}) {}

  /// Whether it used up its allowance, and so is too dear to try again.
  [[nodiscard]] bool runaway() const { return diagnostic().cause.code == Cause::Code::kOutOfAllowance; }
};

}  // namespace vedette
