#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include <pcg_random.hpp>

namespace vedette::check {

/// Seeded choices, the same on every platform. Make one to a statement, as C++ does not order arguments.
class RandomPicker {
 public:
  explicit RandomPicker(uint64_t seed, uint64_t stream = 0) : random_(seed, stream) {}

  int between(int least, int most) { return least + static_cast<int>(random_(most - least + 1)); }
  bool one_in(int count) { return between(1, count) == 1; }

  template <typename Item>
  Item one_of(const std::vector<Item>& items) {
    return items[random_(items.size())];
  }
  template <typename Item>
  Item one_of(std::initializer_list<Item> items) {
    return one_of(std::vector<Item>(items));
  }

 private:
  pcg32 random_;
};

}  // namespace vedette::check
