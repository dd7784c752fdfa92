#pragma once

#include "catalogue/shelf.hpp"
#include "vedette/rules.hpp"

namespace vedette {

/// A renamed copy of the shipped rule that the draft names, or else of a starter in examples/starters.
StarterKit make_starter_kit(const Draft& draft, Shelf& shelf);

}  // namespace vedette
