#include "check/random_action.hpp"

#include <algorithm>
#include <map>

#include "table/relations.hpp"

namespace vedette::check {
namespace {

const Names kCommonKeys{"unit", "target", "rounds"};
const Names kVerbsOfNobody{"end-turn", "pass", "proceed", "skip"};
const std::map<std::string, std::string> kVerbOfSlot{{"melee", "melee"},  {"shooting", "shoot"},
                                                     {"evade", "charge"}, {"disengage", "withdraw"},
                                                     {"passage", "move"}, {"zone", "move"}};

class Commander {
 public:
  Commander(const Table& table, Whim& whim) : table_(&table), whim_(&whim) {
    for (size_t i = 0; i < table.units.size(); ++i) {
      if (table.units[i].on_table()) present_.push_back(unit_id(i));
    }
    const int last = static_cast<int>(present_.size()) - 1;
    unit_ = present_.at(whim.between(0, whim.one_in(2) ? last : std::min(1, last)));
  }

  [[nodiscard]] UnitId unit() const { return unit_; }

  /// Most often the nearest enemy. Nil if the unit is alone.
  Value target() {
    std::vector<UnitId> others = present_;
    std::erase(others, unit_);
    if (others.empty()) return {};
    if (whim_->one_in(4)) return whim_->one_of(others);
    return *std::ranges::min_element(others, {}, [&](UnitId id) {
      const Unit& other = (*table_)[id];
      return std::pair(other.profile->side == actor().profile->side,
                       separation(actor().base(), other.base()));
    });
  }

  Value value_of(std::string_view kind) {
    if (kind == "unit") return whim_->one_of(present_);
    if (kind == "units" || kind == "points" || kind == "cells") {
      return Record({value_of(kind.substr(0, kind.size() - 1))}, {});
    }
    if (kind == "length") return whim_->one_in(5) ? -part_of_move() : part_of_move();
    if (kind == "angle")
      return whim_->one_in(2) ? whim_->between(-45, 45) : whim_->one_of({-90, 0, 60, 90, 180});
    if (kind == "number") return whim_->between(1, 4);
    if (kind == "flag") return whim_->one_in(2);
    if (kind == "edge") return kPartNames[whim_->between(0, 3)];
    if (kind != "point" && kind != "cell") return {};
    const Vec point = destination();
    if (kind == "point") return Record({}, {{"x", std::round(point.x)}, {"y", std::round(point.y)}});
    const auto& grid = table_->ground->grid;
    return grid && grid->holds(grid->cell_at(point)) ? Value(grid->cell_at(point).name()) : Value();
  }

 private:
  [[nodiscard]] const Unit& actor() const { return (*table_)[unit_]; }

  double part_of_move() {
    const auto& stats = actor().profile->stats;
    return std::round((stats.contains("move") ? stats.at("move") : 100) * whim_->between(5, 105) / 100);
  }

  Vec destination() {
    const int degrees = whim_->one_in(2) ? whim_->one_of({0, 0, 180}) : whim_->between(0, 359);
    return actor().pose.to_table(rotated({0, part_of_move()}, Angle::from_degrees(degrees)));
  }

  const Table* table_;
  Whim* whim_;
  std::vector<UnitId> present_;
  UnitId unit_{};
};

/// Which action takes which key is for the rules to say, and they refuse the rest.
int count_of_keys(const std::string& verb, Whim& whim) {
  if (verb == "move") return whim.one_of({1, 1, 2});
  return verb == "melee" ? whim.one_of({0, 0, 0, 0, 0, 1}) : whim.one_of({0, 0, 0, 1, 1, 2});
}

}  // namespace

std::string random_verb(const Venue& venue, Whim& whim) {
  Names own = venue.declared("actions");
  for (const std::string& slot : venue.declared("slots")) {
    if (kVerbOfSlot.contains(slot)) own.push_back(kVerbOfSlot.at(slot));
  }
  if (!own.empty() && whim.one_in(3)) return whim.one_of(own);
  if (whim.one_in(10)) return whim.one_of(venue.book().actions());
  return whim.one_of({"melee", "melee", "melee", "charge", "charge", "shoot", "move", "move", "withdraw"});
}

Record random_action(const std::string& verb, const Venue& venue, const Table& table, Whim& whim) {
  Record action = Record().with("do", verb);
  if (is_among(verb, kVerbsOfNobody)) return action;
  Commander commander(table, whim);
  const bool fights = verb == "melee" || verb == "charge";
  const bool aimed = verb == "charge" || verb == "shoot";
  if (verb != "melee" || whim.one_in(2)) action = action.with("unit", commander.unit());
  if (aimed || (verb != "move" && whim.one_in(3))) action = action.with("target", commander.target());
  if (fights && whim.one_in(6)) action = action.with("rounds", whim.one_of<Value>({2, "all"}));

  auto kinds = venue.book().action_keys();
  for (const std::string& key : kCommonKeys) kinds.erase(key);
  for (int i = kinds.empty() ? 0 : count_of_keys(verb, whim); i > 0; --i) {
    const std::string key = whim.one_of(keys_of(kinds));
    action = action.with(key, commander.value_of(kinds.at(key)));
  }
  return action;
}

}  // namespace vedette::check
