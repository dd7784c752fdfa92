#pragma once

#include "position/ruler.hpp"

namespace vedette {

/// Which of a unit's stats and conditions are lengths, as the rules declare them. A condition is one length,
/// or else holds points, each with an `x` and a `y`.
struct Lengths {
  Names stats;
  Names conditions;

  /// Those of either rulebook.
  static Lengths of(const BookFacts& home, const BookFacts& book);
};

/// Format 1 gave these in mm whatever the file's measure. This adds "mm" to each, so that it keeps its
/// meaning.
void migrate_lengths_of_format_1(Node& document, const Lengths& lengths);

/// A condition that is or holds lengths, with each as a number of mm.
Node condition_in_mm(Node condition, const Ruler& ruler);

/// The reverse: each of its lengths as the ruler writes it.
Value condition_as_written(const Value& condition, const Ruler& ruler);

}  // namespace vedette
