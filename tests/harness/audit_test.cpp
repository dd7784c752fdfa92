// The comparison of odds with play must be able to fail.

#include "analysis/audit.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "check/exam.hpp"
#include "position/position_file.hpp"

namespace vedette::testing {
namespace {

constexpr const char* kFight = R"(rules = "house"
unit = [
  { id = "a", side = "red", type = "spears", strength = 1, at = [300, 300] },
  { id = "b", side = "blue", type = "spears", strength = 1, against = "a" },
  { id = "idle", side = "blue", type = "spears", strength = 2, at = [900, 900] },
])";

TEST(Audit, CatchesAnImpossibleOutcomeAndAMissingOne) {
  const auto setup = read_position(kFight, "test.toml", {});
  const check::Run run = check::run(setup, 1);
  Forecast odds = forecast(setup.umpire(), run.opened);
  Upshot upshot = Upshot::of(run.after, run.opened);
  EXPECT_GT(chance_of(upshot, odds, run.opened), 0);
  upshot.endings.back().strength = 1;
  EXPECT_EQ(chance_of(upshot, odds, run.opened), 0);

  EXPECT_TRUE(sums_to_one(odds));
  odds.groups.front().outcomes.pop_back();
  EXPECT_FALSE(sums_to_one(odds));
}

TEST(Audit, WeighsACountAgainstItsChance) {
  EXPECT_NEAR(evidence_against(0.25, 25, 100), 0, 1e-12);
  EXPECT_NEAR(evidence_against(0.5, 10, 10), 10 * std::log(2), 1e-12);
  EXPECT_NEAR(evidence_against(1.0 / 6, 0, 6), -6 * std::log(5.0 / 6), 1e-12);
}

}  // namespace
}  // namespace vedette::testing
