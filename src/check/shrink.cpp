#include "check/shrink.hpp"

#include <algorithm>

#include "check/exam.hpp"
#include "check/faults.hpp"
#include "check/loaded_mix.hpp"
#include "position/position_file.hpp"
#include "position/toml.hpp"

namespace vedette::check {
namespace {

/// The keys that hold parts to spare, and those that can be spared whole.
const Names kHolders{"use",    "options", "terrain",    "unit",  "action",
                     "traits", "stats",   "conditions", "notes", "decks"};
const Names kSpareKeys{"traits", "stats", "conditions", "full_strength", "formation"};

class Shrinker {
 public:
  Shrinker(Fault fault, const Setup& setup, uint64_t seed)
      : smallest_(std::move(fault)),
        seed_(seed),
        orders_(setup.orders),
        document_(parse_toml(write_position(setup, kTrialFile), kTrialFile)) {
    smallest_.setup = setup;
  }

  Fault shrink() && {
    drop_from(orders_);
    for (Node& part : document_.children) {
      if (is_among(part.key, kHolders)) drop_from(part.children);
    }
    for (Node& part : document_.children) {
      for (Node& section : part.children) {
        if (part.key == "options") drop_from(section.children);
        if (part.key == "unit") strip(section);
      }
    }
    return std::move(smallest_);
  }

 private:
  template <typename Item, typename Spare>
  void drop_from(std::vector<Item>& items, Spare spare) {
    for (auto i = std::ssize(items); i-- > 0;) {
      if (!spare(items[i])) continue;
      Item dropped = std::move(items[i]);
      items.erase(items.begin() + i);
      if (!still_fails()) items.insert(items.begin() + i, std::move(dropped));
    }
  }

  template <typename Item>
  void drop_from(std::vector<Item>& items) {
    drop_from(items, [](const Item& /*item*/) { return true; });
  }

  void strip(Node& unit) {
    drop_from(unit.children, [](const Node& entry) { return is_among(entry.key, kSpareKeys); });
    for (Node& entry : unit.children) {
      if (is_among(entry.key, kHolders) && entry.children.size() > 1) drop_from(entry.children);
    }
  }

  /// Each try loads the rules afresh, as the user will.
  bool still_fails() {
    Setup setup;
    try {
      setup = read_position(document_, kTrialFile, {});
    } catch (const InputError&) {
      return false;
    }
    setup.orders = orders_;
    std::optional<Fault> met = examine(setup, seed_, run(setup, seed_)).fault;
    if (!met || !is_same(*met, smallest_)) return false;
    smallest_ = std::move(*met);
    smallest_.setup = std::move(setup);
    return true;
  }

  Fault smallest_;
  uint64_t seed_;
  std::vector<StandingOrder> orders_;
  Node document_;
};

}  // namespace

Fault shrunk(Fault fault, const Setup& setup, uint64_t seed) {
  if (!fault.dear) return Shrinker(std::move(fault), setup, seed).shrink();
  fault.setup = setup;
  return fault;
}

}  // namespace vedette::check
