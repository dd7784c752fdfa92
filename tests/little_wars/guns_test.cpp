#include "little_wars/floor.hpp"

namespace vedette::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

/// Its base is 1.5 in wide, and runs from y = 57 to its muzzle at y = 60.
const std::string kGun = kFloor + body("red-gun", 1, "at = [60, 60]\nfacing = 0", "gun");
const std::string kFire = "[action]\ndo = 'shoot'\nunit = 'red-gun'\n";

std::string battery(double range, int worker_pool = 4, double crew_gap = 1) {
  return kGun + body("red-crew", worker_pool, behind("red-gun", crew_gap)) +
         body("blue", 10, fmt::format("against = 'red-gun'\ngap = {}", range));
}

std::string wood(int from, int to) {
  return fmt::format("[[terrain]]\nkind = 'wood'\noutline = [[50, {0}], [70, {0}], [70, {1}], [50, {1}]]\n",
                     from, to);
}

json blue_strength(const std::string& source) { return odds(source)["units"]["blue"]["strength"]; }

TEST(GunFire, FourShotsEachKillOnAFourOrMore) {
  EXPECT_EQ(blue_strength(battery(30) + kFire),
            json({{"10", "1/16"}, {"9", "1/4"}, {"8", "3/8"}, {"7", "1/4"}, {"6", "1/16"}}));
  EXPECT_EQ(end_of(rule(battery(30) + kFire, "3,4,6,1"), "blue"), "held, 8 free, 0 taken");
}

TEST(GunFire, LongRangeAndCoverEachCostOne) {
  const std::string one_shot = kFire + "shots = 1";
  EXPECT_EQ(blue_strength(battery(48) + one_shot)["9"], "1/2");
  EXPECT_EQ(blue_strength(battery(48.01) + one_shot)["9"], "1/3");
  EXPECT_EQ(blue_strength(battery(108) + wood(165, 175) + one_shot)["9"], "1/6");
}

TEST(GunFire, NeedsFourMenWithinSixInches) {
  EXPECT_EQ(blue_strength(battery(30, 4, 5.5) + kFire)["10"], "1/16");
  EXPECT_THAT(refusal_of(battery(30, 4, 5.51) + kFire), HasSubstr("it has 2 men within 6 in"));
  EXPECT_THAT(refusal_of(battery(30, 3) + kFire), HasSubstr("out of action"));
}

TEST(GunFire, IsRefusedWithTheReason) {
  EXPECT_THAT(refusal_of(battery(108.01) + kFire), HasSubstr("whose range is 108 in"));
  EXPECT_THAT(refusal_of(battery(30) + wood(70, 80) + kFire), HasSubstr("wood is in the way"));
  EXPECT_THAT(refusal_of(battery(30) + wood(70, 80) + wood(85, 95) + kFire), HasSubstr("wood is in the way"));
  EXPECT_THAT(refusal_of(battery(30) + body("red-2", 6, "at = [60, 70]\nfacing = 0") + kFire),
              HasSubstr("red-2 is in the way"));
  EXPECT_THAT(refusal_of(battery(30) + kFire + "shots = 5"), HasSubstr("from 1 to 4 shots"));
  EXPECT_THAT(refusal_of(battery(30) + "[action]\ndo = 'shoot'\nunit = 'blue'"), HasSubstr("only guns"));
}

TEST(GunFire, FreesPrisonersByKillingTheirEscort) {
  const std::string source =
      kGun + body("red-crew", 4, behind("red-gun", 1)) +
      body("red-lost", 0, "status = 'captured'\nprisoners = 10\nat = [60, 90]\nfacing = 0") +
      body("blue", 3,
           "at = [60, 90]\nfacing = 180\nconditions = { escorting = [{ unit = { unit = 'red-lost' }, men = "
           "10 }] }") +
      kFire;
  EXPECT_EQ(rule(source, "4,1,1,1")["units"]["red-lost"]["prisoners"], 10);
  EXPECT_EQ(rule(source, "4,4,1,1")["units"]["red-lost"]["prisoners"], 7);
  EXPECT_EQ(rule(source, "4,4,4,1")["units"]["red-lost"]["prisoners"], 0);
}

/// Horsemen in two ranks who have ridden down past the gun's side, their front at `y`. The axle is at 58.5.
std::string overrun(int men, double y) {
  return kGun + body("blue", men, fmt::format("at = [63, {}]\nfacing = 180", y), "cavalry");
}

json fate_of_gun(const std::string& source) { return ruled(source)["units"]["red-gun"]["fate"]; }

TEST(GunCapture, TakesFourMenPastTheAxle) {
  EXPECT_EQ(fate_of_gun(overrun(4, 57.5)), "captured");
  EXPECT_EQ(fate_of_gun(overrun(4, 57.51)), "held");
  EXPECT_EQ(fate_of_gun(overrun(3, 57)), "held");
}

TEST(GunCapture, OneManWithinSixInchesPreventsIt) {
  const std::string capture = "[action]\ndo = 'capture'\ntarget = 'red-gun'";
  EXPECT_THAT(refusal_of(overrun(4, 57) + body("red", 1, behind("red-gun", 6)) + capture),
              HasSubstr("1 man of its own side"));
  EXPECT_EQ(fate_of_gun(overrun(4, 57) + body("red", 1, behind("red-gun", 6.01)) + capture), "captured");
}

TEST(GunCapture, FollowsTheMeleeThatTakesItsCrew) {
  const std::string source = overrun(8, 57) + body("red", 4, "against = 'blue'");
  EXPECT_EQ(fate_of_gun(source), "captured");
  EXPECT_EQ(odds(source + "[action]\nunit = 'blue'")["units"]["red-gun"]["fate"], json({{"captured", "1"}}));
}

}  // namespace
}  // namespace vedette::testing
