#include "position/muster.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "position/beside.hpp"
#include "position/placement.hpp"
#include "position/roster.hpp"
#include "position/units.hpp"

namespace vedette {
namespace {

constexpr size_t kMostRosters = 20;

void set(Node& unit, const std::string& key, const std::string& text) {
  std::erase_if(unit.children, [&](const Node& entry) { return entry.key == key; });
  unit.children.push_back(text_entry(key, text, unit.place));
}

/// Where a row places several units, the first takes the place and the rest form line to its right.
void stand_to_right_of(const std::string& id, Node& unit) {
  if (unit.at_most_one_of(kPlacementKeys) == nullptr) return;
  std::erase_if(unit.children, [](const Node& entry) {
    return is_among(entry.key, kPlacementKeys) || is_among(entry.key, {"edge", "gap", "shift", "facing"});
  });
  set(unit, "right_of", id);
}

/// Turns rosters into units, each with an id of its own.
class Muster {
 public:
  Muster(const Node& document, Book& home) : home_(&home) {
    for (const std::string& id : read_ids(document)) taken_.insert(id);
    units_ = taken_.size();
  }

  std::vector<Node> units_of(const Roster& roster, const Node& side) {
    Names stems;
    std::map<std::string, int> uses;
    for (const RosterEntry& entry : roster.entries) {
      units_ += static_cast<size_t>(entry.count);
      if (units_ > Table::kMostUnits)
        entry.unit.place.fail(fmt::format("a position can have {} units at most", Table::kMostUnits));
      check_generals(entry);
      uses[stems.emplace_back(stem_of(entry.unit, side.name()))] += entry.count;
    }
    std::vector<Node> units;
    for (size_t i = 0; i < stems.size(); ++i)
      enlist(roster.entries[i], side, stems[i], uses[stems[i]] > 1, units);
    stems_.insert(stems.begin(), stems.end());
    return units;
  }

 private:
  /// Army lists write "2x3Cv(Gen)" for two units, of which only one is the general.
  void check_generals(const RosterEntry& entry) {
    const Node& type = entry.unit.need("type", "a unit");
    const std::string marked = type.name();
    if (entry.count < 2 || !marked.ends_with(')')) return;
    if (!home_->unit_defaults({marked, type.place}).profile.has("general")) return;
    type.place.fail(
        fmt::format("{0} of '{1}' is ambiguous: it may be one general or {0}; list each general apart",
                    entry.count, marked));
  }

  /// Its id, but for any number. A name that is spoken for is told apart by its side.
  std::string stem_of(const Node& unit, const std::string& side) {
    if (const Node* id = unit.find("id")) return id->name();
    if (const Node* name = unit.find("name")) {
      const std::string stem = keyword(name->name());
      return taken_.contains(stem) || stems_.contains(stem) ? keyword(side) + "-" + stem : stem;
    }
    const Node& type = unit.need("type", "a unit");
    return keyword(side) + "-" + home_->unit_defaults({type.name(), type.place}).asked_type;
  }

  void enlist(const RosterEntry& entry, const Node& side, const std::string& stem, bool shared,
              std::vector<Node>& units) {
    if (const Node* stated = entry.unit.find("side");
        stated != nullptr && !find_keyword(stated->name(), {side.name()}))
      stated->must_be(fmt::format("\"{}\", whose roster this is", side.name()));
    const Node* name = entry.unit.find("name");
    // A stated id is kept as it is, to be refused if it is repeated.
    const bool numbered =
        entry.unit.find("id") != nullptr ? entry.count > 1 : shared || taken_.contains(stem);
    std::string previous;
    for (int i = 0; i < entry.count; ++i) {
      Node& unit = units.emplace_back(entry.unit);
      const std::string id = numbered ? next_id(stem) : stem;
      taken_.insert(id);
      set(unit, "id", id);
      set(unit, "side", side.name());
      if (numbered && name != nullptr) set(unit, "name", fmt::format("{} {}", name->name(), numbers_[stem]));
      if (i > 0) stand_to_right_of(previous, unit);
      previous = id;
    }
  }

  std::string next_id(const std::string& stem) {
    while (true) {
      std::string id = fmt::format("{}-{}", stem, ++numbers_[stem]);
      if (!taken_.contains(id)) return id;
    }
  }

  Book* home_;
  size_t units_ = 0;
  std::set<std::string> taken_;
  std::set<std::string> stems_;  ///< of earlier rosters
  std::map<std::string, int> numbers_;
};

Roster read_roster(const Node& section, const Book& home, Setup& setup) {
  const Node* source = section.at_most_one_of({"file", "troops"});
  if (source == nullptr) section.place.fail("a roster needs 'file' or 'troops'");
  if (source->key == "troops") return read_shorthand(source->text(), source->place);
  Names stats = home.stats();
  for (const std::string& stat : setup.book->stats()) {
    if (!is_among(stat, stats)) stats.push_back(stat);
  }
  const TextFile file = read_beside(setup.file, *source);
  return read_csv_roster(file.text, file.path, stats);
}

struct Recruit {
  std::pair<int, int> written;  ///< the line and column of its section in the position
  Node unit;
  bool rostered = false;
};

}  // namespace

std::vector<bool> muster_rosters(Node& document, Book& home, Setup& setup) {
  std::vector<bool> rostered(unit_sections(document).size());
  if (document.find("roster") == nullptr) return rostered;

  std::vector<Recruit> recruits;
  for (const Node& unit : unit_sections(document))
    recruits.push_back({{unit.place.line, unit.place.column}, unit});
  Muster muster(document, home);
  for (const Node& section : document.sections("roster", kMostRosters)) {
    section.allow_only({"side", "file", "troops"});
    const Node& side = section.need("side", "a roster");
    const Roster roster = read_roster(section, home, setup);
    setup.doubts.insert(setup.doubts.end(), roster.doubts.begin(), roster.doubts.end());
    std::vector<Node> units = muster.units_of(roster, side);
    if (units.empty()) section.place.fail(fmt::format("the roster of '{}' has no troops", side.name()));
    for (Node& unit : units)
      recruits.push_back({{section.place.line, section.place.column}, std::move(unit), true});
  }
  // The order of the file says which side is first.
  std::ranges::stable_sort(recruits, {}, &Recruit::written);

  Node units{.kind = Node::Kind::kList, .key = "unit"};
  rostered.clear();
  for (Recruit& recruit : recruits) {
    units.children.push_back(std::move(recruit.unit));
    rostered.push_back(recruit.rostered);
  }
  std::erase_if(document.children, [](const Node& entry) { return entry.key == "unit"; });
  document.children.push_back(std::move(units));
  return rostered;
}

}  // namespace vedette
