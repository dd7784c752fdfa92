#pragma once

#include "base/diagnostic.hpp"
#include "position/node.hpp"

namespace vedette {

/// So many units, all alike.
struct RosterEntry {
  Node unit;  ///< with the keys of a `[[unit]]`, among them `type`
  int count = 1;
};

struct Roster {
  std::vector<RosterEntry> entries;
  std::vector<Diagnostic> doubts;
};

/// Reads the bytes of a CSV file. A column may be any of the rules' `stats`.
Roster read_csv_roster(std::string_view bytes, const std::string& file, const Names& stats);

/// Reads such as "1x3Kn(Gen), 6x4Pk". What follows each count is a type, which is for the rulebook to know.
Roster read_shorthand(std::string_view text, const Place& place);

/// An entry of a table, whose value is text.
Node text_entry(const std::string& key, const std::string& text, const Place& place);

}  // namespace vedette
