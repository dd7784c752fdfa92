#pragma once

#include <algorithm>
#include <memory>
#include <ranges>
#include <vector>

namespace vedette {

/// A list that changes only at its end. Copies share their items, in blocks, so that a long one is cheap to
/// copy and add to.
template <typename Item>
class SharedList {
 public:
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Item& operator[](size_t index) const {
    return *(*blocks_[index / kBlockSize])[index % kBlockSize];
  }
  [[nodiscard]] const Item& back() const { return (*this)[size_ - 1]; }

  /// The items from that index on. The view must not outlive the list.
  [[nodiscard]] auto from(size_t first) const {
    return std::views::iota(first, size_) |
           std::views::transform([this](size_t index) -> const Item& { return (*this)[index]; });
  }

  /// How many of the first items the two have from one ancestor. Equal items that were added apart do not
  /// count.
  [[nodiscard]] size_t shared_with(const SharedList& other) const {
    size_t count = std::min(size_, other.size_);
    while (count > 0 && &(*this)[count - 1] != &other[count - 1]) --count;
    return count;
  }

  void push_back(Item item) {
    if (size_ % kBlockSize == 0) blocks_.push_back(std::make_shared<const Block>());
    Block last = *blocks_.back();
    last.resize(size_++ % kBlockSize);
    last.push_back(std::make_shared<const Item>(std::move(item)));
    blocks_.back() = std::make_shared<const Block>(std::move(last));
  }

  /// Drops all but so many, if it has more.
  void keep_first(size_t count) {
    size_ = std::min(size_, count);
    blocks_.resize((size_ + kBlockSize - 1) / kBlockSize);
  }

 private:
  static constexpr size_t kBlockSize = 128;
  using Block = std::vector<std::shared_ptr<const Item>>;

  std::vector<std::shared_ptr<const Block>> blocks_;  ///< the last may still hold items that were dropped
  size_t size_ = 0;
};

}  // namespace vedette
