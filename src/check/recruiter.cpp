#include "check/recruiter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "position/plain.hpp"
#include "position/toml.hpp"

namespace vedette::check {
namespace {

/// They belong to a battle's turn sequence, and mean nothing without one.
const Names kBattleConditions{"arrives", "ordered"};

Names types_with(const std::string& trait, const std::vector<Value>& types) {
  Names names;
  for (const Value& type : types) {
    if (is_among(trait, type["traits"].texts())) names.push_back(type["type"].text());
  }
  return names;
}

/// The types that the user's own files name, or whose traits they do.
Names types_quoted(const Venue& venue, const std::vector<Value>& types, bool by_trait) {
  const auto quoted = [&](const std::string& word) {
    return std::ranges::any_of(venue.book().user_files(), [&](const auto& file) {
      return file.second.find('"' + word + '"') != std::string::npos;
    });
  };
  Names names;
  for (const Value& type : types) {
    if (by_trait ? std::ranges::any_of(type["traits"].texts(), quoted) : quoted(type["type"].text()))
      names.push_back(type["type"].text());
  }
  return names;
}

/// By trait first, or rules for ships would seldom meet one.
std::string random_type(const Venue& venue, Whim& whim) {
  const std::vector<Value>& types = venue.described().front()["types"].record().items();
  if (!venue.book().user_files().empty() && !whim.one_in(4)) {
    const Names quoted = types_quoted(venue, types, whim.one_in(2));
    if (!quoted.empty()) return whim.one_of(quoted);
  }
  Names traits = venue.declared("traits");
  if (traits.empty() || whim.one_in(2)) traits = {"foot", "foot", "mounted", "missile", ""};
  if (is_among("shooting", venue.declared("slots")) && whim.one_in(2)) traits = {"missile"};
  const Names suited = types_with(whim.one_of(traits), types);
  return suited.empty() ? whim.one_of(types)["type"].text() : whim.one_of(suited);
}

}  // namespace

Recruiter::Recruiter(const Venue& venue, Whim& whim)
    : venue_(&venue),
      whim_(&whim),
      plainness_(whim.one_of({1, 2, 6})),
      strongest_(whim.one_of({2, 3, 4, 9})) {
  for (int i = whim.between(2, 4); i > 0; --i) cast_.push_back(random_type(venue, whim));
}

Names Recruiter::some(std::string_view sort, const Names& all, int one_in) {
  Names words;
  const Names declared = venue_->declared(sort);
  for (const std::string& word : all) {
    if (whim_->one_in(one_in * plainness_ * (is_among(word, declared) ? 1 : 4))) words.push_back(word);
  }
  return words;
}

std::string Recruiter::stats(const Profile& usual) {
  Names entries;
  for (const std::string& stat : some("stats", venue_->book().stats(), 1)) {
    const auto own = usual.stats.find(stat);
    const bool length = own != usual.stats.end() && own->second > 20;
    const double value = length ? own->second * whim_->one_of({0.5, 1.5}) : whim_->between(1, 4);
    const bool in_mm = is_among(stat, venue_->book().facts().length_stats);
    entries.push_back(in_mm ? fmt::format("{} = '{}mm'", toml_key(stat), value)
                            : fmt::format("{} = {}", toml_key(stat), value));
  }
  return join(entries, ", ");
}

std::string Recruiter::conditions() {
  Names entries;
  for (const std::string& name : some("conditions", venue_->book().conditions(), 4)) {
    if (is_among(name, kBattleConditions)) continue;
    entries.push_back(toml_key(name) + " = " + whim_->one_of({"true", "true", "1", "2"}));
  }
  return join(entries, ", ");
}

Recruit Recruiter::next() {
  Book& book = venue_->book();
  UnitRequest request{.type = whim_->one_of(cast_)};
  request.strength = whim_->between(1, strongest_);
  Profile profile = book.unit_defaults(request).profile;
  std::string keys = fmt::format("type = {}\nstrength = {}\n", toml_string(request.type), *request.strength);
  if (whim_->one_in(4)) keys += fmt::format("full_strength = {}\n", *request.strength + whim_->between(1, 3));
  if (const Names formations = book.formations(); !formations.empty() && whim_->one_in(2)) {
    request.formation = whim_->one_of(formations);
    try {
      profile = book.unit_defaults(request).profile;
      keys += fmt::format("formation = {}\n", toml_string(*request.formation));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is for other types.
    }
  }
  Names traits = some("traits", venue_->declared("traits"), 5);
  for (std::string& trait : traits) trait = toml_string(trait);
  keys += fmt::format("traits = {}\n", written_list(traits));
  keys += fmt::format("stats = {{ {} }}\n", stats(profile));
  keys += fmt::format("conditions = {{ {} }}\n", conditions());
  return {std::move(profile), std::move(keys)};
}

}  // namespace vedette::check
