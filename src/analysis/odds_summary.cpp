#include "analysis/odds_summary.hpp"

#include <algorithm>
#include <set>

namespace vedette {
namespace {

/// The chance that any of the units meets a fate from `worst` to `best`. Groups are independent of each
/// other.
mpq_class chance_of_any(const Forecast& forecast, std::set<UnitId> units, Fate worst, Fate best) {
  const auto counts = [=](Fate fate) { return worst <= fate && fate <= best; };
  mpq_class none = 1;
  for (const Group& group : forecast.groups) {
    std::vector<size_t> members;
    for (size_t i = 0; i < group.units.size(); ++i) {
      if (units.erase(group.units[i]) != 0) members.push_back(i);
    }
    mpq_class any;
    for (const JointOutcome& outcome : group.outcomes) {
      if (std::ranges::any_of(members, [&](size_t i) { return counts(outcome.endings[i].fate); })) {
        any += outcome.chance;
      }
    }
    none *= 1 - any;
  }
  // The rest met their fates before any die was rolled.
  const auto sure = [&](UnitId unit) { return counts(forecast.units[index_of(unit)].fate.begin()->first); };
  return std::ranges::any_of(units, sure) ? mpq_class(1) : mpq_class(1 - none);
}

mpq_class share_lost(const Forecast& forecast, const Table& before, const std::set<UnitId>& units) {
  mpq_class lost;
  int whole = 0;
  for (const UnitId unit : units) {
    const int strength = before[unit].strength;
    whole += strength;
    for (const auto& [left, chance] : forecast.units[index_of(unit)].strength)
      lost += (strength - left) * chance;
  }
  return lost / whole;
}

OddsSummaries summaries_by(std::string Profile::*name, const Forecast& forecast, const Table& before) {
  Names names;
  std::map<std::string, std::set<UnitId>> members;
  for (size_t i = 0; i < before.units.size(); ++i) {
    const Unit& unit = before.units[i];
    if (unit.strength == 0 || unit.fate != Fate::kHeld) continue;
    std::set<UnitId>& alike = members[*unit.profile.*name];
    if (alike.empty()) names.push_back(*unit.profile.*name);
    alike.insert(unit_id(i));
  }
  OddsSummaries summaries;
  for (const std::string& each : names) {
    const std::set<UnitId>& units = members[each];
    const mpq_class destroyed = chance_of_any(forecast, units, Fate::kDestroyed, Fate::kCaptured);
    summaries.emplace_back(
        each,
        OddsSummary{destroyed, chance_of_any(forecast, units, Fate::kDestroyed, Fate::kRecoiled) - destroyed,
                    chance_of_any(forecast, units, Fate::kPursued, Fate::kAdvanced),
                    share_lost(forecast, before, units)});
  }
  return summaries;
}

}  // namespace

OddsSummary OddsSummary::minus(const OddsSummary& other) const {
  return {destroyed - other.destroyed, gives_way - other.gives_way, advances - other.advances,
          strength_lost - other.strength_lost};
}

OddsSummaries summaries_by_side(const Forecast& forecast, const Table& before) {
  return summaries_by(&Profile::side, forecast, before);
}

OddsSummaries summaries_by_unit(const Forecast& forecast, const Table& before) {
  return summaries_by(&Profile::id, forecast, before);
}

const OddsSummary* summary_named(const OddsSummaries& summaries, const std::string& name) {
  const auto found = std::ranges::find(summaries, name, &OddsSummaries::value_type::first);
  return found == summaries.end() ? nullptr : &found->second;
}

OddsSummaries changes(const OddsSummaries& summaries, const OddsSummaries& baseline) {
  OddsSummaries changed;
  for (const auto& [name, summary] : summaries) {
    if (const OddsSummary* base = summary_named(baseline, name))
      changed.emplace_back(name, summary.minus(*base));
  }
  return changed;
}

}  // namespace vedette
