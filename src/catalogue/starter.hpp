#pragma once

#include "catalogue/rule_library.hpp"
#include "vedette/rules.hpp"

namespace vedette {

/// A renamed copy of the shipped rule that the draft names, or else of a starter in examples/starters.
StarterKit make_starter_kit(const Draft& draft, RuleLibrary& library);

}  // namespace vedette
