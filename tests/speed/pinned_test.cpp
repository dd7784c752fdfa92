// These hashes guard only against change: tuning must leave them alone. A deliberate change to a rule, a
// player or a battle's file gives new ones, which the failure shows.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "speed/signature.hpp"

namespace vedette::testing {
namespace {

struct Pin {
  std::string file;
  uint64_t battles;
  std::string greedy;
  std::string random;

  friend std::ostream& operator<<(std::ostream& out, const Pin& pin) { return out << pin.file; }
};

class PinnedBattles : public ::testing::TestWithParam<Pin> {
 protected:
  static std::string played_by(PlayerKind player) {
    return fmt::format("{:016x}", signature(GetParam().file, player, GetParam().battles));
  }
};

TEST_P(PinnedBattles, GoAsTheyDid) {
  EXPECT_EQ(played_by(PlayerKind::kGreedy), GetParam().greedy);
  EXPECT_EQ(played_by(PlayerKind::kRandom), GetParam().random);
}

const std::vector<Pin> kPins{
    {"elements", 8, "ef3cac131539c870", "3a2c6430ec909039"},
    {"hex-medieval", 2, "adbacc22f42d1a46", "4eeab9de9402fa4b"},
    {"horse-and-musket", 2, "2587857141061d33", "db8b5fad61ccc777"},
    {"house", 2, "d7a86af8ff1ddb0a", "61ff8428ddd175be"},
    {"kriegsspiel", 2, "d2246504a71f2551", "bd601961194d2477"},
    {"little-wars", 2, "d07b63831b39e8c6", "f032ced183e9055a"},
    {"viking-skirmish", 2, "8689417debb1d507", "bc62d20ffe9ae081"},
};

INSTANTIATE_TEST_SUITE_P(Each, PinnedBattles, ::testing::ValuesIn(kPins),
                         [](const auto& each) { return test_name(each.param.file); });

}  // namespace
}  // namespace vedette::testing
