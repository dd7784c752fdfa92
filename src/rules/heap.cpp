#include "rules/heap.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace vedette {

Heap::Heap(size_t most_bytes, std::function<bool()> may_grow)
    : pool_(std::make_unique_for_overwrite<std::byte[]>(kPoolBytes)),
      room_outside_(most_bytes - kPoolBytes),
      may_grow_(std::move(may_grow)) {}

inline bool Heap::pooled(const void* block) const {
  return std::bit_cast<uintptr_t>(block) - std::bit_cast<uintptr_t>(pool_.get()) < kPoolBytes;
}

inline void* Heap::take(size_t size) {
  if (size <= kLargestPooled) {
    if (FreeBlock*& first = free_[grains_in(size)]; first != nullptr)
      return std::exchange(first, first->next);
  }
  return take_fresh(size);
}

inline void Heap::give_back(void* block, size_t size) {
  FreeBlock*& first = free_[grains_in(size)];
  first = new (block) FreeBlock{first};
}

void* Heap::reallocate(void* heap, void* block, size_t old_size, size_t new_size) {
  Heap& self = *static_cast<Heap*>(heap);
  if (block == nullptr) return new_size == 0 ? nullptr : self.take(new_size);
  if (!self.pooled(block)) return self.resize_outside(block, old_size, new_size);
  if (new_size != 0) return self.resize(block, old_size, new_size);
  self.give_back(block, old_size);
  return nullptr;
}

// The rarer cases stay out of line, so that the common ones need save no registers.

[[gnu::noinline]] void* Heap::take_fresh(size_t size) {
  if (size > kLargestPooled || kPoolBytes - pool_used_ < kLargestPooled)
    return resize_outside(nullptr, 0, size);
  return &pool_[std::exchange(pool_used_, pool_used_ + grains_in(size) * kGrain)];
}

[[gnu::noinline]] void* Heap::resize(void* block, size_t old_size, size_t new_size) {
  if (grains_in(new_size) == grains_in(old_size)) return block;
  void* moved = take(new_size);
  if (moved == nullptr) return nullptr;
  std::memcpy(moved, block, std::min(old_size, new_size));
  give_back(block, old_size);
  return moved;
}

[[gnu::noinline]] void* Heap::resize_outside(void* block, size_t old_size, size_t new_size) {
  const size_t room = room_outside_ + old_size;
  if (new_size > room) return nullptr;
  if (new_size > std::max(old_size, kLargeBlock) && may_grow_ && !may_grow_()) return nullptr;
  void* moved = nullptr;
  if (new_size == 0) {
    std::free(block);
  } else {
    moved = std::realloc(block, new_size);
    if (moved == nullptr) return nullptr;
  }
  room_outside_ = room - new_size;
  return moved;
}

}  // namespace vedette
