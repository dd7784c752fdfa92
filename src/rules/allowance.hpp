#pragma once

#include <cstddef>

#include "vedette/error.hpp"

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
class ScriptFailure : public InputError {
 public:
  ScriptFailure(const std::string& message, bool runaway) : InputError(message), runaway_(runaway) {}

  /// Whether it used up its allowance, and so is too dear to try again.
  [[nodiscard]] bool runaway() const { return runaway_; }

 private:
  bool runaway_;
};

}  // namespace vedette
