#pragma once

#include "position/node.hpp"
#include "rules/book.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// The rulebooks and mechanics that the file and the flags name between them.
struct RulesChoice {
  Reference rules;
  std::vector<Reference> use;
  std::optional<Reference> home;  ///< the file's own rulebook, if `--rules` names another
};

RulesChoice choose_rules(const Node& document, const std::string& file, const Settings& settings);

/// A name as it is, or a path made absolute, so that it outlasts a change of folder.
std::string lasting_name(const Reference& reference);

/// A lasting name as the position file at `path` must give it.
std::string name_from(const std::string& path, const std::string& name);

}  // namespace vedette
