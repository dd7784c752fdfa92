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
Names types_quoted(const LoadedMix& loaded_mix, const std::vector<Value>& types, bool by_trait) {
  const auto quoted = [&](const std::string& word) {
    return std::ranges::any_of(loaded_mix.book().user_files(), [&](const auto& file) {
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
std::string random_type(const LoadedMix& loaded_mix, RandomPicker& picker) {
  const std::vector<Value>& types = loaded_mix.described().front()["types"].record().items();
  if (!loaded_mix.book().user_files().empty() && !picker.one_in(4)) {
    const Names quoted = types_quoted(loaded_mix, types, picker.one_in(2));
    if (!quoted.empty()) return picker.one_of(quoted);
  }
  Names traits = loaded_mix.declared("traits");
  if (traits.empty() || picker.one_in(2)) traits = {"foot", "foot", "mounted", "missile", ""};
  if (is_among("shooting", loaded_mix.declared("slots")) && picker.one_in(2)) traits = {"missile"};
  const Names suited = types_with(picker.one_of(traits), types);
  return suited.empty() ? picker.one_of(types)["type"].text() : picker.one_of(suited);
}

}  // namespace

Recruiter::Recruiter(const LoadedMix& loaded_mix, RandomPicker& picker)
    : loaded_mix_(&loaded_mix),
      picker_(&picker),
      plainness_(picker.one_of({1, 2, 6})),
      strongest_(picker.one_of({2, 3, 4, 9})) {
  for (int i = picker.between(2, 4); i > 0; --i) cast_.push_back(random_type(loaded_mix, picker));
}

Names Recruiter::some(std::string_view sort, const Names& all, int one_in) {
  Names words;
  const Names declared = loaded_mix_->declared(sort);
  for (const std::string& word : all) {
    if (picker_->one_in(one_in * plainness_ * (is_among(word, declared) ? 1 : 4))) words.push_back(word);
  }
  return words;
}

std::string Recruiter::stats(const Profile& usual) {
  Names entries;
  for (const std::string& stat : some("stats", loaded_mix_->book().stats(), 1)) {
    const auto own = usual.stats.find(stat);
    const bool length = own != usual.stats.end() && own->second > 20;
    const double value = length ? own->second * picker_->one_of({0.5, 1.5}) : picker_->between(1, 4);
    const bool in_mm = is_among(stat, loaded_mix_->book().facts().length_stats);
    entries.push_back(in_mm ? fmt::format("{} = '{}mm'", toml_key(stat), value)
                            : fmt::format("{} = {}", toml_key(stat), value));
  }
  return join(entries, ", ");
}

std::string Recruiter::conditions() {
  Names entries;
  for (const std::string& name : some("conditions", loaded_mix_->book().conditions(), 4)) {
    if (is_among(name, kBattleConditions)) continue;
    entries.push_back(toml_key(name) + " = " + picker_->one_of({"true", "true", "1", "2"}));
  }
  return join(entries, ", ");
}

Recruit Recruiter::next() {
  Book& book = loaded_mix_->book();
  UnitRequest request{.type = picker_->one_of(cast_)};
  request.strength = picker_->between(1, strongest_);
  Profile profile = book.unit_defaults(request).profile;
  std::string keys = fmt::format("type = {}\nstrength = {}\n", toml_string(request.type), *request.strength);
  if (picker_->one_in(4))
    keys += fmt::format("full_strength = {}\n", *request.strength + picker_->between(1, 3));
  if (const Names formations = book.formations(); !formations.empty() && picker_->one_in(2)) {
    request.formation = picker_->one_of(formations);
    try {
      profile = book.unit_defaults(request).profile;
      keys += fmt::format("formation = {}\n", toml_string(*request.formation));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is for other types.
    }
  }
  Names traits = some("traits", loaded_mix_->declared("traits"), 5);
  for (std::string& trait : traits) trait = toml_string(trait);
  keys += fmt::format("traits = {}\n", written_list(traits));
  keys += fmt::format("stats = {{ {} }}\n", stats(profile));
  keys += fmt::format("conditions = {{ {} }}\n", conditions());
  return {std::move(profile), std::move(keys)};
}

}  // namespace vedette::check
