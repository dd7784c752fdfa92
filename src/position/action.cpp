#include "position/action.hpp"

#include <fmt/core.h>

#include "position/cells.hpp"
#include "position/kinds.hpp"
#include "position/overrides.hpp"
#include "position/spelling.hpp"
#include "position/units.hpp"

namespace vedette {
namespace {

void check_not_gone(const Value& value, const Node& entry, const Table& table) {
  for (const Value& item : value.record().items()) check_not_gone(item, entry, table);
  const auto* id = value.as<UnitId>();
  if (id == nullptr || table[*id].strength > 0) return;
  entry.place.fail(fmt::format("'{}' is {}, and can take no part", table[*id].profile->id,
                               name_of(table[*id].presence, kPresenceNames)));
}

void check_on_grid(std::string_view kind, const Node& entry, const Ground& ground) {
  if (kind != "cell" && kind != "cells") return;
  if (!ground.grid) entry.key_place.fail(fmt::format("'{}' needs a grid", entry.key));
  for (const Node& cell : kind == "cell" ? std::vector{entry} : entry.items())
    read_cell(cell, &ground.cells());
}

}  // namespace

void read_action(const Node& document, Reading& reading) {
  Record& action = reading.setup.action;
  action = action.with("do", kDefaultAction);
  const Node* node = document.find("action");
  reading.setup.action_place = node != nullptr ? node->place : Place{reading.setup.file};
  if (node == nullptr) return;

  if (const Node* verb = node->find("do")) {
    const Names actions = reading.book.actions();
    action = action.with("do", actions[verb->one_of("action", actions)]);
  }
  const auto kinds = reading.book.action_keys();
  Names keys = keys_of(kinds);
  keys.insert(keys.begin(), "do");
  for (const Node& entry : node->entries()) {
    const std::optional<size_t> known = find_keyword(entry.key, keys);
    if (!known) entry.key_place.fail(unknown("key", entry.key, keys));
    const std::string& key = keys[*known];
    if (key == "do") continue;
    action = action.with(key, read_as(kinds.at(key), entry, reading.ruler, reading.ids));
    check_on_grid(kinds.at(key), entry, *reading.setup.state.table.ground);
    check_not_gone(action[key], entry, reading.setup.state.table);
  }
  const std::string& resolver = reading.book.facts().silent_on_strikes;
  if (const Node* rounds = node->find("rounds");
      rounds != nullptr && action["rounds"] != 1 && !resolver.empty()) {
    reading.warn(rounds->place,
                 fmt::format("the sides will not take turns: the same one acts in every round, since '{}' "
                             "does not say who strikes. Give it strikes = \"acting\" or \"both\"",
                             resolver));
  }
  if (const Node* target = node->find("target"); target != nullptr && action["target"] == action["unit"]) {
    target->place.fail(fmt::format("'{}' cannot be its own target", target->text()));
  }
}

void set_action(Setup& setup, Node action, const Ruler& ruler) {
  SetupSource unused{.ruler = ruler};
  Reading reading{setup, unused, *setup.book, *setup.book, ruler, ids_of(setup.state.table)};
  setup.action = {};
  action.key = "action";
  read_action({.children = {std::move(action)}}, reading);
}

StandingOrder read_order(std::string_view text, const Reading& reading) {
  const Assignment flag = Assignment::of("--choose", text, "DECISION=CHOICE or UNIT.DECISION=CHOICE");
  const size_t dot = flag.key.rfind('.');
  const bool for_all = dot == std::string::npos;
  const std::string unit = for_all ? "" : flag.key.substr(0, dot);
  const std::string decision = for_all ? flag.key : flag.key.substr(dot + 1);
  const std::optional<size_t> id = find_id(unit, reading.ids, flag.place);
  if (!for_all && !id) flag.place.fail(unknown("unit", unit, reading.ids));
  const Names decisions = reading.book.decisions();
  const auto found = find_keyword(decision, decisions);
  if (!found) flag.place.fail(unknown("decision", decision, decisions));
  return {id ? reading.ids[*id] : "", decisions[*found], flag.value, flag.place};
}

}  // namespace vedette
