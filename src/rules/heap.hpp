#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>

namespace vedette {

/// The memory of one Lua state, up to a limit. Rules make and drop small tables by the thousand, so small
/// blocks come from a pool, with a list of the free ones of each size. The pool is of a fixed size, since
/// what one size has used no other can; once it is spent, malloc takes over.
class Heap {
 public:
  /// `may_grow`, if given, is asked before each large block is made or enlarged.
  explicit Heap(size_t most_bytes, std::function<bool()> may_grow = {});

  /// A `lua_Alloc`, whose first argument is the heap.
  static void* reallocate(void* heap, void* block, size_t old_size, size_t new_size);

 private:
  static constexpr size_t kPoolBytes = size_t{8} << 20U;
  static constexpr size_t kGrain = alignof(std::max_align_t);
  static constexpr size_t kLargestPooled = 1024;
  static constexpr size_t kLargeBlock = size_t{64} << 10U;

  struct FreeBlock {
    FreeBlock* next;
  };

  static constexpr size_t grains_in(size_t size) { return (size + kGrain - 1) / kGrain; }
  [[nodiscard]] bool pooled(const void* block) const;

  void* take(size_t size);
  void* take_fresh(size_t size);
  void give_back(void* block, size_t size);
  void* resize(void* block, size_t old_size, size_t new_size);
  void* resize_outside(void* block, size_t old_size, size_t new_size);

  std::array<FreeBlock*, kLargestPooled / kGrain + 1> free_{};  ///< by size in grains
  std::unique_ptr<std::byte[]> pool_;
  size_t pool_used_ = 0;
  size_t room_outside_;
  std::function<bool()> may_grow_;
};

}  // namespace vedette
