// The indexes and the quick tests give what looking at everything does.

#include <sstream>

#include "base/shortcuts.hpp"
#include "engine/arbitrary.hpp"
#include "engine/field.hpp"
#include "geometry/box_index.hpp"
#include "table/moves.hpp"
#include "table/relations.hpp"

namespace vedette::testing {
namespace {

Box any_box() {
  const Vec low = any_point(-100, 700);
  return {low, low + any_point(0, one_in(4) ? 500 : 50)};
}

RC_GTEST_PROP(BoxIndex, FindsJustTheBoxesThatMeetInOrder, ()) {
  std::vector<Box> boxes(any_int(1, 150));
  BoxIndex index({600, 400}, boxes.size());
  for (int change = 0; change < 200; ++change) {
    const auto item = static_cast<size_t>(any_int(0, static_cast<int>(boxes.size()) - 1));
    index.place(item, boxes[item] = one_in(5) ? Box() : any_box());
  }
  const Box wanted = any_box();
  std::vector<size_t> expected;
  for (size_t i = 0; i < boxes.size(); ++i) {
    if (boxes[i].meets(wanted)) expected.push_back(i);
  }
  std::vector<size_t> found;
  index.for_each_meeting(wanted, [&](size_t item) { found.push_back(item); });
  RC_ASSERT(found == expected);
}

RC_GTEST_PROP(QuickTests, AgreeWithTheSeparation, ()) {
  const Shape a = any_base();
  const Shape b = any_base();
  RC_ASSERT(overlaps(a, b) == (separation(a, b) < -kTolerance));
  const Outline notched{{{-40, -40}, {-40, 40}, any_point(-30, 30), {40, 40}, {40, -40}}};
  RC_ASSERT(notched.overlaps(a) == (notched.separation_from(a) < -kTolerance));
}

/// All that the searches find about a unit, in words.
std::string findings(const Survey& survey, UnitId id, Angle heading) {
  std::ostringstream found;
  found << std::hexfloat;
  const auto add = [&](const Obstacle& obstacle) {
    found << " obstacle " << static_cast<int>(obstacle.kind) << ' ' << obstacle.index << ' ' << obstacle.at;
  };
  const Shape base = survey.base(id);
  for (const Contact& contact : contacts_of(survey, id)) {
    found << " touches " << index_of(contact.other) << name_of(contact.mine, kPartNames)
          << name_of(contact.theirs, kPartNames) << contact.along.length();
  }
  for (const UnitId other : survey.meeting(base.grown(20))) found << " near " << index_of(other);
  for (const UnitId guest : survey.inside(id)) found << " holds " << index_of(guest);
  for (const Obstacle& obstacle : obstacles_along(survey, id, base, heading, 120)) add(obstacle);
  if (const auto under = obstacle_under(survey, id, base.shifted(heading.direction() * 10))) add(*under);
  found << going_under(survey, base) << survey.terrain_under(base).size() << height_at(survey, base.centre());
  return found.str();
}

RC_GTEST_PROP(TheSpatialIndex, KeepsUpWithAnyChange, ()) {
  Field field;
  field.ground->terrain = {
      {.kind = "hill", .outline = rectangle({0, 0}, {70, 90}), .traits = {"high"}},
      {.kind = "lake", .outline = rectangle({120, 60}, {160, 300}), .going = "impassable"}};
  const auto any_unit = [&] { return unit_id(any_int(0, static_cast<int>(field.table.units.size()) - 1)); };
  const auto any_pose = [] { return Pose::at(any_point(0, 200), any_angle()); };
  for (int i = 0; i < 6; ++i) field.add(any_pose(), one_in(4) ? disc() : oblong());

  for (int change = 0; change < 12; ++change) {
    const Unit other = field[any_unit()];
    Unit& unit = field[any_unit()];
    const int kind = any_int(0, 6);
    if (kind <= 2) unit.pose = pose_against(*unit.profile, other, static_cast<Part>(any_int(0, 3)));
    if (kind == 3) unit.pose = any_pose();
    if (kind == 4) unit.presence = static_cast<Presence>(any_int(0, 2));
    if (kind == 5) unit.profile = std::make_shared<const Profile>(oblong("red", any_mm(10, 80)));
    if (kind == 6) field.add(any_pose());

    uint64_t edition = 0;
    const Survey indexed(field.table, nullptr, &edition);
    const Angle heading = any_angle();
    for (const UnitId id : indexed.everyone()) {
      const std::string quickly = findings(indexed, id, heading);
      const PlainPath plain;
      RC_ASSERT(quickly == findings(field.survey(), id, heading));
    }
    RC_ASSERT(edition != 0U);
  }
}

TEST(TheSpatialIndex, ServesTwoTablesByTurns) {
  Field touching;
  const UnitId unit = touching.add(pose(100, 100));
  const UnitId other = touching.add(pose(140, 100));
  Table apart = touching.table;
  apart[other].pose = pose(300, 100);
  uint64_t one = 0;
  uint64_t two = 0;
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(contacts_of(Survey(touching.table, nullptr, &one), unit).size(), 1U);
    EXPECT_EQ(contacts_of(Survey(apart, nullptr, &two), unit).size(), 0U);
  }
}

TEST(TheSpatialIndex, RecordsTheReadsOfContactsThatItRemembers) {
  Field field;
  const UnitId unit = field.add(pose(100, 100));
  uint64_t edition = 0;
  contacts_of(Survey(field.table, nullptr, &edition), unit);
  Footprint reads;
  contacts_of(Survey(field.table, &reads, &edition), unit);
  EXPECT_TRUE(reads.reads_ground_of(field[unit].base_at(pose(140, 100))));
  EXPECT_FALSE(reads.reads_ground_of(field[unit].base_at(pose(141, 100))));
}

}  // namespace
}  // namespace vedette::testing
