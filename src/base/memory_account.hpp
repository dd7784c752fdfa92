#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <utility>

namespace vedette {

/// Counts the memory that one piece of work holds, by the Charges that its thread makes while this lasts. So
/// nothing else in the process counts against it. A thread has one at a time.
class MemoryAccount {
 public:
  /// A charge that would pass `most_bytes` throws `when_full`.
  MemoryAccount(size_t most_bytes, std::exception_ptr when_full);
  MemoryAccount(const MemoryAccount&) = delete;
  MemoryAccount& operator=(const MemoryAccount&) = delete;
  ~MemoryAccount() { current = nullptr; }

  /// Whether this thread has one. If not, sizes need not be worked out.
  static bool open() { return current != nullptr; }
  /// For what is kept until the work is over.
  static void charge_for_good(size_t bytes);

 private:
  friend class Charge;
  struct Balance;

  static inline constinit thread_local MemoryAccount* current = nullptr;

  std::shared_ptr<Balance> balance_;  ///< which charges may outlive, on any thread
  size_t most_bytes_;
  std::exception_ptr when_full_;
};

/// A member of whatever holds memory on a script's behalf. Its bytes are on the account until it goes, and a
/// copy is charged afresh. With no account open it does nothing.
class Charge {
 public:
  Charge() = default;
  explicit Charge(size_t bytes) { add(bytes); }
  Charge(const Charge& other) : Charge(other.bytes_) {}
  Charge(Charge&& other) noexcept
      : balance_(std::move(other.balance_)), bytes_(std::exchange(other.bytes_, 0)) {}
  Charge& operator=(Charge other) noexcept {
    balance_.swap(other.balance_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Charge() {
    if (balance_) refund();
  }

  void add(size_t bytes) {
    if (MemoryAccount::open()) add_to_account(bytes);
  }

  /// It is no part of its holder's value.
  bool operator==(const Charge& /*other*/) const { return true; }

 private:
  void add_to_account(size_t bytes);
  void refund();

  std::shared_ptr<MemoryAccount::Balance> balance_;
  size_t bytes_ = 0;
};

}  // namespace vedette
