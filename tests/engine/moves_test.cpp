#include "table/moves.hpp"

#include "engine/arbitrary.hpp"
#include "engine/field.hpp"

namespace vedette::testing {
namespace {

using Kind = Obstacle::Kind;

/// A base that covers x 280 to 320 and y 280 to 300, about to fall back towards the near table edge.
struct Recoil : ::testing::Test {
  Field field;
  UnitId mover = field.add(pose(300, 300));

  [[nodiscard]] Path back(double distance, Response response = Response::kStop,
                          bool until_clear = false) const {
    const auto respond = [response](const Obstacle&, UnitId, int) { return response; };
    return plan_slide(field.survey(), {mover, Angle::from_degrees(180), distance, until_clear, respond});
  }

  void add_strip(double far_edge, const std::string& kind, const std::string& going) const {
    field.ground->terrain.push_back(
        {.kind = kind, .name = kind, .outline = rectangle({0, 100}, {600, far_edge}), .going = going});
  }

  [[nodiscard]] std::string blocker_of(const Path& path) const {
    return path.blocker ? name_of(*path.blocker, field.survey()) : "nothing";
  }

  UnitId add(const std::string& name, const Pose& at, Profile profile = oblong()) {
    profile.name = name;
    return field.add(at, profile);
  }
};

TEST_F(Recoil, WithNoRoomGoesNowhereAndIsBlocked) {
  add("friend", pose(300, 280));
  EXPECT_EQ(back(20).distance, 0);
  EXPECT_EQ(blocker_of(back(20)), "friend");
}

TEST_F(Recoil, WithPartRoomStopsAtTheNearestBlocker) {
  add("far", pose(275, 265));
  add("near", pose(325, 272.5));
  EXPECT_EQ(back(20).distance, 7.5);
  EXPECT_EQ(blocker_of(back(20)), "near");
}

TEST_F(Recoil, WithExactRoomIsComplete) {
  add("friend", pose(300, 260));
  EXPECT_EQ(back(20).distance, 20);
  EXPECT_EQ(blocker_of(back(20)), "nothing");
  EXPECT_EQ(blocker_of(back(20.1)), "nothing") << "within the tolerance";
  EXPECT_EQ(blocker_of(back(20.2)), "friend");
}

TEST_F(Recoil, SlidesBetweenNeighboursAndAwayFromItsEnemy) {
  add("enemy", pose(300, 299.9, 180));
  add("left", pose(260.1, 290));
  add("right", pose(339.9, 270));
  EXPECT_EQ(blocker_of(back(60)), "nothing");
}

TEST_F(Recoil, MeetsTheCornerOfABaseStandingAskew) {
  add("askew", pose(310, 260, 45));
  EXPECT_NEAR(back(20).distance, 20 - 20 * std::sqrt(0.5), 0.01);
}

TEST_F(Recoil, MeetsARoundBaseWithItsCorner) {
  // The centre is at (326, 260): 6 mm aside, so a radius of 10 reaches the corner from 8 mm away.
  add("round", pose(326, 270), disc());
  EXPECT_EQ(back(20).distance, 12);
}

TEST_F(Recoil, CannotJumpAThinObstacle) {
  add("fence", pose(300, 200), oblong("blue", 40, 0.5));
  EXPECT_EQ(back(200).distance, 80);
}

TEST_F(Recoil, NeverLeavesTheTable) {
  for (const Response response : {Response::kStop, Response::kPass, Response::kPush}) {
    EXPECT_EQ(back(500, response).distance, 280);
    EXPECT_EQ(blocker_of(back(500, response)), "the table edge");
    EXPECT_EQ(blocker_of(back(280, response)), "nothing");
  }
}

TEST_F(Recoil, NeverEntersImpassableTerrain) {
  add_strip(270, "lake", "impassable");
  for (const Response response : {Response::kStop, Response::kPass, Response::kPush}) {
    EXPECT_EQ(back(250, response).distance, 10);
    EXPECT_EQ(blocker_of(back(250, response)), "the lake");
  }
}

TEST_F(Recoil, EntersOtherTerrainOnlyIfTheRuleLetsIt) {
  add_strip(270, "wood", "bad");
  EXPECT_EQ(back(20).distance, 10);
  EXPECT_FALSE(back(20).blocker.value().started_in);
  EXPECT_EQ(back(20, Response::kPass).distance, 20);
}

TEST_F(Recoil, KnowsTheTerrainThatItStartsIn) {
  add_strip(290, "wood", "bad");
  EXPECT_TRUE(back(20).blocker.value().started_in);
}

TEST_F(Recoil, PushesEachOfAColumnByWhatIsLeftAfterTheGaps) {
  const UnitId second = add("second", pose(300, 275));
  const UnitId third = add("third", pose(300, 245));
  add("just reached", pose(300, 220));
  const Path path = back(20, Response::kPush);
  EXPECT_EQ(path.distance, 20);
  ASSERT_EQ(path.pushed.size(), 2U);
  EXPECT_EQ(path.pushed[0].unit, second);
  EXPECT_EQ(path.pushed[0].distance, 15);
  EXPECT_EQ(path.pushed[1].unit, third);
  EXPECT_EQ(path.pushed[1].distance, 5);
}

TEST_F(Recoil, StopsWhenTheUnitThatItPushesIsBlocked) {
  const UnitId second = add("second", pose(300, 275));
  add_strip(248, "lake", "impassable");
  const Path path = back(20, Response::kPush);
  EXPECT_EQ(path.distance, 12);
  EXPECT_EQ(blocker_of(path), "the lake");
  EXPECT_EQ(path.blocked, second);
  EXPECT_EQ(path.pushed.at(0).distance, 7);
}

TEST_F(Recoil, PushesAUnitOnceThoughTwoOthersReachIt) {
  add("left", pose(280, 280));
  add("right", pose(320, 276));
  add("last", pose(300, 254));
  const Path path = back(20, Response::kPush);
  ASSERT_EQ(path.pushed.size(), 3U);
  EXPECT_EQ(path.pushed[2].distance, 14);
}

TEST_F(Recoil, PassesRightThroughAUnit) {
  const UnitId screen = add("screen", pose(300, 275));
  const Path path = back(45, Response::kPass);
  EXPECT_EQ(path.distance, 45);
  EXPECT_EQ(path.passed, std::vector{screen});
}

TEST_F(Recoil, StopsShortOfAUnitThatItCannotClear) {
  add("screen", pose(300, 275));
  const Path path = back(44, Response::kPass);
  EXPECT_EQ(path.distance, 5);
  EXPECT_EQ(blocker_of(path), "screen");
  EXPECT_TRUE(path.passed.empty());
}

TEST_F(Recoil, GoesOnUntilClearOfEveryUnitIfAllowed) {
  add("second", pose(300, 280));
  add("third", pose(300, 250));
  const Path path = back(20, Response::kPass, true);
  EXPECT_EQ(path.distance, 70);
  EXPECT_EQ(path.passed.size(), 2U);
}

TEST_F(Recoil, DoesNotPassWhenThereIsNoRoomBeyond) {
  add("screen", pose(300, 275));
  add_strip(240, "lake", "impassable");
  EXPECT_EQ(back(20, Response::kPass, true).distance, 5);
}

TEST_F(Recoil, AUnitBeingPassedIsNotAlsoPushed) {
  add("pushed", pose(330, 280));
  const UnitId screen = add("screen", pose(300, 255));
  const auto respond = [&](const Obstacle& obstacle, UnitId unit, int) {
    return unit == mover && obstacle.index == index_of(screen) ? Response::kPass : Response::kPush;
  };
  const Path path = plan_slide(field.survey(), {mover, Angle::from_degrees(180), 70, false, respond});
  EXPECT_EQ(path.distance, 5);
  EXPECT_EQ(blocker_of(path), "screen");
}

TEST_F(Recoil, AWheelMeetsObstaclesInOrder) {
  // Backwards about the front left corner, the rear right corner, 44.7 mm out, leads the way.
  add_strip(260, "lake", "impassable");
  const UnitId behind = add("behind", pose(300, 280));
  const std::vector<Obstacle> met =
      obstacles_around(field.survey(), mover, field.survey().base(mover), {280, 300}, 90);
  ASSERT_EQ(met.size(), 2U);
  EXPECT_EQ(met[0].index, index_of(behind));
  EXPECT_EQ(met[0].at, 0);
  EXPECT_EQ(met[1].kind, Kind::kTerrain);
  EXPECT_NEAR(met[1].at, (std::atan(2.0) - std::atan(0.5)) / kRadiansPerDegree, 0.3);
}

TEST_F(Recoil, ABasePutDownFindsWhatIsUnderIt) {
  add("friend", pose(300, 280));
  add_strip(200, "lake", "impassable");
  const auto under = [&](double y) {
    return blocker_of({.blocker = obstacle_under(field.survey(), mover, field[mover].base_at(pose(300, y)))});
  };
  EXPECT_EQ(under(300), "nothing");
  EXPECT_EQ(under(299), "friend");
  EXPECT_EQ(under(219), "the lake");
  EXPECT_EQ(under(19), "the table edge");
}

bool stands_clear(const Table& table, UnitId id) {
  return !obstacle_under(Survey(table), id, table[id].base());
}

/// A crowd in a corner of the table, by a pond.
Field any_crowd() {
  Field field;
  const Vec pond = any_point(0, 200);
  field.ground->terrain.push_back(
      {.outline = {{pond, pond + Vec{10, 40}, pond + Vec{40, 0}, pond + Vec{15, 10}}},
       .going = "impassable"});
  for (int attempt = 0; attempt < 25; ++attempt) {
    const Profile profile = one_in(4) ? disc() : oblong("red", 40, any_int(2, 6) * 5);
    const UnitId added = field.add(Pose::at(any_point(20, 200), any_angle()), profile);
    if (!stands_clear(field.table, added)) field.table.units.pop_back();
  }
  return field;
}

/// Each pair of units has an answer of its own, so that one move may stop, pass and push.
Slide any_slide(const Table& table) {
  const UnitId mover = unit_id(any_int(0, static_cast<int>(table.units.size()) - 1));
  const auto respond = [salt = any_int(0, 4)](const Obstacle& obstacle, UnitId unit, int) {
    constexpr std::array kAnswers{Response::kPush, Response::kPass, Response::kPush, Response::kStop,
                                  Response::kPush};
    return kAnswers.at((obstacle.index + 2 * index_of(unit) + salt) % kAnswers.size());
  };
  const Angle heading = one_in(2) ? table[mover].pose.facing.reversed() : any_angle();
  return {mover, heading, any_mm(0, 120), one_in(2), respond};
}

RC_GTEST_PROP(Slides, NoneLeavesAnOverlapAndAnyThatFallsShortNamesItsBlocker, ()) {
  Field field = any_crowd();
  for (int move = 0; move < 20; ++move) {
    const Slide slide = any_slide(field.table);
    const Path path = plan_slide(field.survey(), slide);
    RC_ASSERT(path.blocker || path.distance >= slide.distance);
    RC_ASSERT(slide.until_clear || path.distance <= slide.distance);

    std::vector<Shove> moved = path.pushed;
    moved.push_back({slide.mover, path.distance});
    for (const auto& [unit, mm, cell] : moved)
      field[unit].pose = field[unit].pose.shifted(slide.heading.direction() * mm);
    for (const Shove& shove : moved) RC_ASSERT(stands_clear(field.table, shove.unit));
  }
}

}  // namespace
}  // namespace vedette::testing
