#include "compare/lineup.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/supplied_files.hpp"

namespace vedette {
namespace {

bool is_file(const std::string& name) {
  if (const Files* files = SuppliedFiles::files()) return files->contains(name);
  std::error_code error;
  return std::filesystem::exists(name, error);
}

/// A file may have a "+" in its name.
Names parts_of(const std::string& mix) {
  if (mix.ends_with(".lua") && is_file(mix)) return {mix};
  return split(mix, '+');
}

Contender mix_of(const std::string& mix, RuleLibrary& library) {
  Contender contender;
  Names ids;
  for (const std::string& part : parts_of(mix)) {
    const Value mechanic = library.describe({part, Place{"--mechanics"}}, "mechanic");
    contender.use.push_back(mechanic["module"].nil() ? part : mechanic["name"].text());
    contender.mechanics.push_back(mechanic["name"].text());
    if (!mechanic["id"].nil()) ids.push_back(mechanic["id"].text());
  }
  contender.name = join(contender.mechanics, "+");
  if (ids.size() == contender.use.size()) contender.id = join(ids, "+");
  return contender;
}

/// All of the catalogue's that belong to it, and any other that resolves it.
Names mechanics_of(const std::string& slot, RuleLibrary& library) {
  const Listing listing = library.list(slot);
  const auto resolves = [&](const Value& role) {
    return role["slot"].text() == listing.slot && role["role"].text() != "modifies";
  };
  Names names;
  for (const Value& mechanic : listing.catalogue) names.push_back(mechanic["name"].text());
  for (const Value& mechanic : listing.others) {
    if (std::ranges::any_of(mechanic["roles"].record().items(), resolves))
      names.push_back(mechanic["name"].text());
  }
  if (names.empty()) Place{"--slot"}.fail(fmt::format("no shipped mechanic belongs to {}", listing.slot));
  return names;
}

/// Two drafts of a rule may well bear one name, and are then told apart by their files.
void tell_apart(std::vector<Contender>& contenders) {
  std::map<std::string, int> bearers;
  for (const Contender& contender : contenders) ++bearers[contender.name];
  for (Contender& contender : contenders) {
    if (bearers[contender.name] > 1) contender.name = contender.book + join(contender.use, "+");
  }
}

}  // namespace

std::string slot_of(const Lineup& lineup) {
  const int given =
      (lineup.slot.empty() ? 0 : 1) + (lineup.mechanics.empty() ? 0 : 1) + (lineup.books.empty() ? 0 : 1);
  if (given > 1) throw InputError("compare one of a slot, some mechanics and some rulebooks, not several");
  return given == 0 ? "melee" : keyword(lineup.slot);
}

std::vector<Contender> contenders_of(const Lineup& lineup, RuleLibrary& library) {
  std::vector<Contender> contenders;
  const bool named = !lineup.mechanics.empty() || !lineup.books.empty();
  for (const std::string& mix : named ? lineup.mechanics : mechanics_of(slot_of(lineup), library)) {
    contenders.push_back(mix_of(mix, library));
  }
  for (const std::string& book : lineup.books) {
    contenders.push_back(
        {.name = library.describe({book, Place{"--books"}}, "rulebook")["name"].text(), .book = book});
  }
  tell_apart(contenders);
  return contenders;
}

}  // namespace vedette
