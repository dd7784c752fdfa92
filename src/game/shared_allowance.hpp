#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/memory_account.hpp"

namespace vedette {

/// Processor time, so that waiting for typed dice, or for a busy machine, costs a script nothing.
double thread_seconds();

/// A stretch of one thread's work, over which a user's scripts share one allowance. Without it a script could
/// run away a little at a time, in steps that each queue another. Where they nest, the outermost counts.
///
/// It measures from the first time that it is asked, so one with no user's script costs nothing.
class SharedAllowance {
 public:
  enum class Kind : uint8_t {
    kTask,    ///< may rightly take long, as odds and battles do, but must not grow without end
    kAction,  ///< must also end soon
  };

  explicit SharedAllowance(Kind kind);
  SharedAllowance(const SharedAllowance&) = delete;
  SharedAllowance& operator=(const SharedAllowance&) = delete;
  ~SharedAllowance();

  /// Of the thread's outermost action, or 0 if there is none. `now` is from thread_seconds.
  static double seconds_spent(double now);
  /// Opens a MemoryAccount for the rest of the thread's outermost stretch, unless it has one. The engine
  /// keeps what scripts hand it, so their own heap is not all that they can fill.
  static void limit_memory(size_t most_bytes, const std::exception_ptr& when_full);

 private:
  std::optional<double> started_;
  std::optional<MemoryAccount> account_;
};

}  // namespace vedette
