#include <fmt/core.h>

#include "position/roster.hpp"
#include "table/table.hpp"

namespace vedette {
namespace {

/// Brackets may hold commas of their own.
size_t end_of_entry(std::string_view text) {
  bool bracketed = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(' || text[i] == ')') bracketed = text[i] == '(';
    if (!bracketed && std::string_view(",;+\n").find(text[i]) != std::string_view::npos) return i;
  }
  return text.size();
}

/// What follows a sign for "times", if the text opens with one.
std::optional<std::string_view> after_times(std::string_view text) {
  for (const std::string_view sign : {"x", "X", "*", "\u00D7"}) {
    if (text.starts_with(sign)) return trimmed(text.substr(sign.size()));
  }
  return std::nullopt;
}

/// A list that is pasted from a page has an entry a line, each after a bullet.
std::string_view without_bullet(std::string_view entry) {
  entry = trimmed(entry);
  for (const std::string_view bullet : {"- ", "* ", "\u2022"}) {
    if (entry.starts_with(bullet)) return trimmed(entry.substr(bullet.size()));
  }
  return entry;
}

RosterEntry read_entry(std::string_view text, const Place& place) {
  constexpr size_t kLongestEntry = 80;
  const auto refuse = [&](std::string_view cause) {
    place.fail(fmt::format("'{}' {}", text.substr(0, kLongestEntry), cause));
  };
  if (text.size() > kLongestEntry) refuse("is too long for one entry; put commas between them");
  if (keyword(text).find("-or-") != std::string::npos || text.find('/') != std::string_view::npos)
    refuse("offers a choice; keep the one that you field");

  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const std::string_view rest = text.substr(digits.size());
  const auto type = digits.empty() ? std::nullopt : after_times(trimmed(rest));
  if (type ? type->empty() : rest.empty()) refuse("needs a type after its number");
  if (!type && rest.starts_with(' ')) {
    refuse(fmt::format("is ambiguous: write {0}x{1} for so many, or {0}{1} for one of that type", digits,
                       trimmed(rest)));
  }
  const double count = type ? to_number(digits).value_or(0) : 1;
  if (count > Table::kMostUnits) refuse(fmt::format("is over the limit of {} units", Table::kMostUnits));
  const Node unit{.children = {text_entry("type", std::string(type.value_or(text)), place)}, .place = place};
  return {unit, static_cast<int>(count)};
}

}  // namespace

Roster read_shorthand(std::string_view text, const Place& place) {
  Roster roster;
  text = trimmed(text);
  if (text.ends_with('.')) text.remove_suffix(1);
  while (!text.empty()) {
    const size_t end = end_of_entry(text);
    if (const std::string_view entry = without_bullet(text.substr(0, end)); !entry.empty())
      roster.entries.push_back(read_entry(entry, place));
    if (roster.entries.size() > Table::kMostUnits)
      place.fail(fmt::format("a roster can have {} entries at most", Table::kMostUnits));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return roster;
}

}  // namespace vedette
