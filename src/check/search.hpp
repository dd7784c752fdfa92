#pragma once

#include "check/loaded_mix.hpp"
#include "report/checked.hpp"

namespace vedette::check {

/// Tries the mix on that many random positions, each played on for a few actions. The result has a Reach for
/// each mechanic of `mix.use`, or else for the rulebook. Throws InputError if the rules do not load or mix.
Checked search(const Mix& mix, uint64_t seed, size_t trials);

}  // namespace vedette::check
