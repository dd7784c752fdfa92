#include "base/memory_account.hpp"

#include <atomic>

namespace vedette {

struct MemoryAccount::Balance {
  std::atomic<size_t> bytes = 0;
};

MemoryAccount::MemoryAccount(size_t most_bytes, std::exception_ptr when_full)
    : balance_(std::make_shared<Balance>()), most_bytes_(most_bytes), when_full_(std::move(when_full)) {
  current = this;
}

void MemoryAccount::charge_for_good(size_t bytes) {
  if (!open()) return;
  std::atomic<size_t>& held = current->balance_->bytes;
  if (held + bytes > current->most_bytes_) std::rethrow_exception(current->when_full_);
  held += bytes;
}

void Charge::add_to_account(size_t bytes) {
  if (balance_ != MemoryAccount::current->balance_) {
    if (balance_) refund();
    balance_ = MemoryAccount::current->balance_;
  }
  MemoryAccount::charge_for_good(bytes);
  bytes_ += bytes;
}

void Charge::refund() { balance_->bytes -= std::exchange(bytes_, 0); }

}  // namespace vedette
