// On random tables, what the computer is offered and what the page shades are checked against real rulings.

#include <gtest/gtest.h>

#include "check/random_position.hpp"
#include "gestures/person.hpp"
#include "players/match.hpp"
#include "players/random.hpp"
#include "position/units.hpp"
#include "support/naming.hpp"
#include "table/relations.hpp"

namespace vedette::testing {
namespace {

const std::string kMovement = VEDETTE_SOURCE_DIR "/tests/mechanics/support/movement/";
const std::string kOneHour = VEDETTE_SOURCE_DIR "/examples/one-hour/ancients.lua";

check::Mix mix_named(const std::string& name) {
  if (name == "one-hour") return {kOneHour};
  if (name == "free" || name == "pivots") return {"house", {kMovement + name + ".lua"}};
  if (name == "standoff" || name == "plain-terrain") return {"house", {name}};
  return {name};
}

/// Calls `check` on so many random tables, with a picker for whatever else it needs.
void on_random_tables(const check::Mix& mix, int count,
                      const std::function<void(const Setup&, check::RandomPicker&)>& check) {
  const check::LoadedMix loaded(mix);
  const char* wanted = std::getenv("VEDETTE_TABLES");
  if (wanted != nullptr) count = std::stoi(wanted);
  for (int seed = 0; seed < count && !::testing::Test::HasFailure(); ++seed) {
    check::RandomPicker picker(seed);
    const std::string text = check::random_position(loaded, picker);
    SCOPED_TRACE(text);
    check(loaded.read(text), picker);
  }
}

std::string keys_in(const Record& order, const Table& table) {
  std::string text;
  for (const auto& [key, value] : order.fields()) {
    const auto* unit = value.as<UnitId>();
    text += key + "=" + (unit != nullptr ? table[*unit].profile->id : value.text()) +
            (value.as<double>() != nullptr ? tidy(value.get_or(0.0)) : "") + " ";
  }
  return text;
}

class Planned : public ::testing::TestWithParam<std::string> {};

TEST_P(Planned, EachCandidateIsLegal) {
  int tried = 0;
  on_random_tables(
      mix_named(GetParam()), 12, [&](const vedette::Setup& setup, check::RandomPicker& /*picker*/) {
        if (sides_of(setup.state.table).size() != 2) return;
        const Umpire umpire = setup.umpire();
        RandomPlayer player(umpire, 1);
        std::map<std::string, Player*> players;
        for (const std::string& side : sides_of(setup.state.table)) players[side] = &player;
        Match match(umpire, setup.state, players, {1, 0});
        for (int actions = 0; actions < 12 && !match.over(); ++actions, match.advance()) {
          const Value candidates = umpire.ask(match.state(), setup.book->candidates());
          for (const Value& candidate : candidates.record().items()) {
            Ledger ledger;
            const Record& order = candidate["order"].record();
            EXPECT_TRUE(Person(setup, match.state()).after(order, &ledger))
                << "action " << actions << ": " << keys_in(order, match.state().table) << ledger.back().text;
            ++tried;
          }
        }
      });
  EXPECT_GT(tried, 200);
}

/// A change of direction, and then a straight stretch.
struct Lane {
  std::string key;  ///< "wheel" or "turn"; or "to", for a slide at that angle to its facing
  double degrees = 0;

  [[nodiscard]] Pose start(const Unit& unit) const {
    const Part corner = degrees > 0 ? Part::kFrontRight : Part::kFrontLeft;
    const Vec pivot = key == "wheel" ? part_of(unit, corner).from : unit.base().centre();
    return key == "to" ? unit.pose : unit.pose.turned_about(pivot, Angle::from_degrees(degrees));
  }
  [[nodiscard]] Vec direction(const Unit& unit) const {
    return (unit.pose.facing + Angle::from_degrees(degrees)).direction();
  }
  [[nodiscard]] Record order(UnitId id, const Unit& unit, double distance) const {
    const Record move = Record().with("do", "move").with("unit", id);
    if (key != "to") return move.with(key, degrees).with("ahead", distance);
    const Vec to = unit.pose.point() + direction(unit) * distance;
    return move.with("to", Record().with("x", to.x).with("y", to.y));
  }
};

Names lane_keys(const std::string& rules) {
  if (rules == "free") return {"to"};
  return rules == "pivots" || rules == "one-hour" ? Names{"turn"} : Names{"turn", "wheel"};
}

/// Lanes are drawn 2 degrees apart at the closest, so the edge of the shading is true to about this, in mm.
constexpr double kBlur = 6;
constexpr double kLongestMove = 400;

/// The ground that the base covers after its change of direction, unless the order is refused or dice decide.
std::optional<Shape> ground_covered(const Person& person, const Table& table, UnitId id, const Lane& lane,
                                    double distance) {
  Ledger ledger;
  const std::optional<Table> after = person.after(lane.order(id, table[id], distance), &ledger);
  if (!after || !(*after)[id].on_table() || (*after)[id].pose.facing != lane.start(table[id]).facing)
    return {};
  const Pose start = lane.start(table[id]);
  return table[id].base_at(start).swept((*after)[id].pose.point() - start.point());
}

bool can_reach(const Person& person, const Table& table, UnitId id, const std::string& rules,
               const Shape& spot) {
  const Names keys = lane_keys(rules);
  const double sharpest = rules == "pivots" ? 45 : 180;
  const Unit& unit = table[id];
  for (int attempt = 0; attempt < 2 * 361 * std::ssize(keys); ++attempt) {
    const Lane lane{keys[attempt / 722], attempt % 361 - 180.0};
    const double sign = attempt / 361 % 2 == 0 ? 1 : -1;
    const Shape base = unit.base_at(lane.start(unit));
    if (!meets(base.swept(lane.direction(unit) * sign * kLongestMove), spot)) continue;
    if (lane.key != "to" && std::abs(lane.degrees) > sharpest) continue;
    // It may have to go further than the spot, to end clear of a friend that it passes.
    for (double distance = 0; distance < kLongestMove; distance += kBlur / 2) {
      if (!meets(base.swept(lane.direction(unit) * sign * distance), spot)) continue;
      const std::optional<Shape> covered = ground_covered(person, table, id, lane, sign * distance);
      if (covered && meets(*covered, spot)) return true;
      if (distance > unit.profile->stats.at("move")) break;
    }
  }
  return false;
}

TEST_P(Planned, TheShadingIsWhereAUnitCanGo) {
  const Names keys = lane_keys(GetParam());
  int inside = 0;
  int reached = 0;
  on_random_tables(mix_named(GetParam()), 10, [&](const vedette::Setup& setup, check::RandomPicker& picker) {
    const Table& table = setup.state.table;
    const UnitId id = unit_id(table.units.size() - 1);
    const Person person(setup, setup.state);
    const std::vector<Shape> areas = person.shaded("reach", id);
    for (int i = 0; i < 60 && table[id].on_table(); ++i) {
      const Lane lane{picker.one_of(keys), 1.0 * picker.between(-180, 180) / picker.between(1, 4)};
      const double distance = table[id].profile->stats.at("move") * picker.between(-60, 100) / 100;
      const std::optional<Table> after = person.after(lane.order(id, table[id], distance));
      if (!after || !(*after)[id].on_table()) continue;
      const Shape spot = Shape::circle((*after)[id].base().centre(), kBlur);
      EXPECT_TRUE(std::ranges::any_of(areas, [&](const Shape& area) { return meets(area, spot); }))
          << "unshaded: " << keys_in(lane.order(id, table[id], distance), table);
      ++reached;
    }
    for (int i = 0; i < 6 && !areas.empty(); ++i, ++inside) {
      const Shape area = picker.one_of(areas);
      const Vec corner = picker.one_of(std::vector(area.corners().begin(), area.corners().end()));
      const Vec point = corner + (area.centre() - corner) * (picker.between(0, 100) / 100.0);
      EXPECT_TRUE(can_reach(person, table, id, GetParam(), Shape::circle(point, kBlur)))
          << "shaded, but out of reach: " << point.x << ", " << point.y;
    }
  });
  EXPECT_GT(inside, 10);
  EXPECT_GT(reached, 20);
}

INSTANTIATE_TEST_SUITE_P(In, Planned,
                         ::testing::Values("house", "horse-and-musket", "kriegsspiel", "one-hour", "free",
                                           "pivots", "standoff", "plain-terrain"),
                         name_for_test);

class SightIn : public ::testing::TestWithParam<std::string> {};

TEST_P(SightIn, SeesTheSameBothWays) {
  size_t hidden = 0;
  on_random_tables({GetParam(), {kMovement + "both-ways.lua"}}, 40,
                   [&](const vedette::Setup& setup, check::RandomPicker& /*picker*/) {
                     Ledger ledger;
                     const bool refused =
                         !Person(setup, setup.state).after(Record().with("do", "look"), &ledger);
                     // The rulebook itself may refuse a random table.
                     EXPECT_FALSE(refused && ledger.back().mechanic == "both-ways") << ledger.back().text;
                     hidden += std::ranges::count(ledger, "both-ways", &Entry::mechanic);
                   });
  EXPECT_GT(hidden, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, SightIn,
                         ::testing::Values("elements", "hex-medieval", "horse-and-musket", "house",
                                           "kriegsspiel", "little-wars", "viking-skirmish"),
                         name_for_test);

}  // namespace
}  // namespace vedette::testing
