#pragma once

#include "catalogue/rule_library.hpp"
#include "vedette/vedette.hpp"

/// What `vedette rules` prints. A `rule` is as RuleLibrary::describe gives it, and `named` is how the user
/// named it.
namespace vedette {

std::string listing_text(const Listing& listing, const TextStyle& style);
std::string listing_json(const Listing& listing);

std::string description_text(const Value& rule, const std::string& named, const TextStyle& style);
std::string description_json(const Value& rule);

}  // namespace vedette
