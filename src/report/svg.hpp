#pragma once

#include <string>

#include "analysis/odds.hpp"
#include "position/setup.hpp"

namespace vedette {

/// A diagram of the action, as a whole SVG document. `setup.state` is the table before it, and `after` may be
/// that same state. All that is marked on the table comes from the ledger; `odds` may be null.
std::string draw_svg(const Setup& setup, const State& after, const Ledger& ledger, const Forecast* odds);

}  // namespace vedette
