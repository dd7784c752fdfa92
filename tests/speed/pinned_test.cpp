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
    {"horse-and-musket", 2, "957eb896a202bef8", "aa891f6230314eb6"},
    {"house", 2, "b48aa78e1452a487", "fbc71eed6f175197"},
    {"kriegsspiel", 2, "5cd04a1267b3bced", "028e6f7675721a0e"},
    {"little-wars", 2, "d07b63831b39e8c6", "f032ced183e9055a"},
    {"viking-skirmish", 2, "8689417debb1d507", "bc62d20ffe9ae081"},
};

INSTANTIATE_TEST_SUITE_P(Each, PinnedBattles, ::testing::ValuesIn(kPins),
                         [](const auto& each) { return test_name(each.param.file); });

}  // namespace
}  // namespace vedette::testing
