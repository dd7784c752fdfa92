#include "game/shared_allowance.hpp"

#include <ctime>

namespace vedette {
namespace {

constinit thread_local SharedAllowance* outermost = nullptr;
constinit thread_local SharedAllowance* outermost_action = nullptr;

}  // namespace

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

SharedAllowance::SharedAllowance(Kind kind) {
  if (outermost == nullptr) outermost = this;
  if (outermost_action == nullptr && kind == Kind::kAction) outermost_action = this;
}

SharedAllowance::~SharedAllowance() {
  if (outermost == this) outermost = nullptr;
  if (outermost_action == this) outermost_action = nullptr;
}

double SharedAllowance::seconds_spent(double now) {
  if (outermost_action == nullptr) return 0;
  std::optional<double>& started = outermost_action->started_;
  if (!started) started = now;
  return now - *started;
}

void SharedAllowance::limit_memory(size_t most_bytes, const std::exception_ptr& when_full) {
  if (outermost != nullptr && !outermost->account_) outermost->account_.emplace(most_bytes, when_full);
}

}  // namespace vedette
