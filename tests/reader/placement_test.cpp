#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "reader/scrawl.hpp"

namespace vedette::scrawl {
namespace {

std::string facing_a_from(const std::string& point) {
  return kHouse + kA + unit("b", "facing = 180\nat = " + point);
}

TEST(Placement, ByAnotherUnit) {
  // 'a' spans x 280 to 320 and y 280 to 300, and 'b' is 60 wide.
  const std::vector<std::pair<std::string, Pose>> cases{
      {"against = 'a'", pose(300, 300, 180)},
      {"against = 'a'\nfacing = -180", pose(300, 300, 180)},
      {"against = 'a'\nedge = 'rear'", pose(300, 280, 0)},
      {"against = 'a'\nedge = 'left'", pose(280, 270, 90)},
      {"against = 'a'\nedge = 'right'\ngap = 5", pose(325, 270, 270)},
      {"against = 'a'\ngap = '3in'\nshift = 10", pose(290, 376.2, 180)},
      {"behind = 'a'\nshift = -10", pose(290, 280, 0)},
      {"left_of = 'a'", pose(250, 300, 0)},
      {"right_of = 'a'\ngap = 5", pose(355, 300, 0)}};
  for (const auto& [keys, expected] : cases) {
    const std::string before_its_anchor = unit("b", "width = 60\n" + keys).append(kA);
    EXPECT_EQ(nth(read(kHouse + before_its_anchor), 0).pose, expected) << keys;
  }
}

TEST(Placement, Refusals) {
  const auto with_b = [](const std::string& keys) { return refusal(kHouse + kA + unit("b", keys)); };
  EXPECT_THAT(with_b("at = [300, 285]"), StartsWith("test.toml:11:6: 'b' overlaps 'a' by 5 mm"));
  EXPECT_THAT(with_b("at = [19, 100]"), HasSubstr("'b' is off the table"));
  EXPECT_THAT(with_b("behind = 'aa'"), HasSubstr("unknown unit 'aa'; did you mean 'a'?"));
  EXPECT_THAT(with_b("behind = 'a'\nat = [1, 1]"), HasSubstr("not both"));
  EXPECT_THAT(with_b("behind = 'a'\ngap = -1"), HasSubstr("zero or more"));
  EXPECT_THAT(with_b("behind = 'a'\nfacing = 90"), HasSubstr("makes the unit face 0"));
  EXPECT_THAT(with_b("behind = 'c'\n" + unit("c", "status = 'off-table'")),
              HasSubstr("'c' is not on the table"));
  EXPECT_THAT(with_b("behind = 'c'\n" + unit("c", "left_of = 'd'") + unit("d", "against = 'c'")),
              HasSubstr("circle (c -> d -> c)"));
  EXPECT_THAT(with_b("at = [50, 50]\n[[terrain]]\nkind = 'lake'\noutline = [[0, 0], [90, 0], [0, 90]]"),
              HasSubstr("'b' stands in impassable terrain: lake"));
}

TEST(Placement, AsLongAChainAsThereCanBe) {
  std::string text = kHouse + "[table]\nwidth = '90m'\n";
  for (int i = 1; i < 2000; ++i) text += unit(fmt::format("u{}", i), fmt::format("right_of = 'u{}'", i + 1));
  text += unit("u2000", "at = [20, 100]");
  EXPECT_EQ(nth(read(text), 0).pose, pose(20 + 1999 * 40, 100, 0));
  EXPECT_THAT(refusal(text + kA), HasSubstr("2000 of [[unit]] at most"));
}

TEST(NearMiss, RunsFromTheToleranceToTwoMillimetres) {
  for (const char* point : {"[300, 299.9]", "[300, 300.1]", "[300, 302]", "[310, 300]"}) {
    EXPECT_THAT(read(facing_a_from(point)).warnings(), IsEmpty()) << point;
  }
  EXPECT_THAT(read(facing_a_from("[300, 300.2]")).warnings(), ElementsAre(HasSubstr("by 0.2 mm")));
  EXPECT_THAT(read(facing_a_from("[300, 301.9]")).warnings(),
              ElementsAre(StartsWith("test.toml:12:6: 'b' misses contact with 'a' by 1.9 mm")));
  EXPECT_THAT(refusal(facing_a_from("[300, 299.8]")), HasSubstr("overlaps 'a' by 0.2 mm; --snap"));
}

TEST(NearMiss, OfCornersAndOfEdges) {
  EXPECT_THAT(read(facing_a_from("[301.5, 300]")).warnings(),
              ElementsAre(HasSubstr("corner contact with 'a' by 1.5 mm")));
  EXPECT_THAT(read(kHouse + kPair + "width = 42").warnings(), IsEmpty());
  // Turned 1 degree, a 40 mm edge has one end 40 sin 1 = 0.7 mm further off than the other.
  EXPECT_THAT(read(kHouse + kA + unit("b", "at = [300, 300.349]\nfacing = 181")).warnings(),
              ElementsAre(HasSubstr("edge contact with 'a' by 0.7 mm")));
}

TEST(Snap, SquaresUpAndTakesDependantsAlong) {
  const auto setup =
      read(kHouse + kA + unit("c", "behind = 'b'") + unit("b", "at = [300.6, 301]\nfacing = 181"),
           {.snap = "2mm"});
  EXPECT_EQ(nth(setup, 0).pose, pose(300, 300, 0));
  EXPECT_EQ(nth(setup, 2).pose, pose(300, 300, 180));
  EXPECT_EQ(nth(setup, 1).pose, pose(300, 320, 180));
  EXPECT_THAT(remarks_of(setup), ElementsAre(StartsWith("b: snapped")));
  EXPECT_THAT(setup.warnings(), IsEmpty());
}

TEST(Snap, MovesNoCornerBeyondTheLimit) {
  const auto snapped = [](const char* point) {
    return nth(read(facing_a_from(point), {.snap = "2mm"}), 1).pose;
  };
  EXPECT_EQ(snapped("[300, 302]"), pose(300, 300, 180));
  EXPECT_EQ(snapped("[300, 302.2]"), pose(300, 302.2, 180));
  EXPECT_EQ(snapped("[301.5, 301.5]"), pose(301.5, 300, 180));
  EXPECT_EQ(snapped("[300.05, 301]"), pose(300, 300, 180));
  EXPECT_EQ(snapped("[300, 300.05]"), pose(300, 300.05, 180));
  EXPECT_EQ(snapped("[310, 299]"), pose(310, 300, 180));
  EXPECT_EQ(snapped("[341, 301]"), pose(340, 300, 180));
}

TEST(Snap, PrefersMoreContactsToLessMovement) {
  const auto setup =
      read(facing_a_from("[275, 300]") + unit("c", "at = [316, 300.5]\nfacing = 180"), {.snap = "2mm"});
  EXPECT_EQ(nth(setup, 2).pose, pose(315, 300, 180));
}

TEST(Snap, RollsRoundBasesTogether) {
  // Their centres are 26 mm apart, along (5, 12), and each is 25 mm across.
  const auto setup =
      read(kHouse + unit("a", "at = [300, 300]", "bondi") + unit("b", "at = [310, 324]", "bondi"),
           {.snap = "2mm"});
  EXPECT_EQ(nth(setup, 1).pose, pose(310 - 5.0 / 13, 324 - 12.0 / 13, 0));
}

RC_GTEST_PROP(Snap, UndoesASlipOfTheTapeAtAnyAngle, ()) {
  const auto draw = [](int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high)) / 100.0;
  };
  const double facing = draw(0, 36'000);
  const std::string first = unit("a", fmt::format("at = [300, 300]\nfacing = {}", facing));
  const Vec at = pose(300, 300, facing).to_table({draw(-90, 90), draw(20, 90) * *rc::gen::element(-1, 1)});
  const std::string second =
      unit("b", fmt::format("at = [{}, {}]\nfacing = {}", at.x, at.y, facing + 180 + draw(-100, 100)));
  const auto setup = read(kHouse + first + second, {.snap = "2mm"});
  RC_ASSERT(norm(nth(setup, 1).pose.point() - Vec{300, 300}) < 0.01);
  RC_ASSERT(nth(setup, 1).pose.facing == nth(setup, 0).pose.facing.reversed());
  RC_ASSERT(setup.warnings().empty());
}

}  // namespace
}  // namespace vedette::scrawl
