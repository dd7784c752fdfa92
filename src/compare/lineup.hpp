#pragma once

#include "catalogue/rule_library.hpp"
#include "vedette/compare.hpp"

namespace vedette {

/// The rules of one row of a comparison. With no rulebook and no mechanics, they are the position's own.
struct Contender {
  std::string name;
  std::string id;
  std::string book;  ///< as for --rules
  Names use;         ///< as for --use
  Names mechanics;   ///< the names of those
};

/// Empty if the lineup names its rows.
std::string slot_of(const Lineup& lineup);

/// Each is known to exist and to load.
std::vector<Contender> contenders_of(const Lineup& lineup, RuleLibrary& library);

}  // namespace vedette
