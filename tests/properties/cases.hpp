#pragma once

#include <functional>
#include <ostream>

#include <gtest/gtest.h>

#include "position/setup.hpp"

namespace vedette::testing {

/// Where positions come from: a file in examples/, or a rulebook to make random ones for.
struct Source {
  std::string name;

  [[nodiscard]] bool random() const { return !name.ends_with(".toml"); }
};

inline std::ostream& operator<<(std::ostream& out, const Source& source) { return out << source.name; }

using Check = std::function<bool(const Setup&)>;

/// Each of its tests is run on every source.
class Property : public ::testing::TestWithParam<Source> {
 protected:
  /// Calls `check` on each of the source's positions. It returns whether the position put the property to a
  /// real test, and of random positions at least `least` must.
  static void for_each_position(int least, const Check& check);
};

/// Nothing if the rules refuse the action.
std::optional<State> opened(const Setup& setup);

/// The state after a seeded ruling on an opened one.
State ruled(const Setup& setup, State state, uint64_t seed);

}  // namespace vedette::testing
