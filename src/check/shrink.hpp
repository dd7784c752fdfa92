#pragma once

#include "report/checked.hpp"

namespace vedette::check {

/// The fault, with a position that has lost every unit, feature, option, mechanic and word that it can spare.
/// `seed` is the one with which `setup` was examined.
Fault shrunk(Fault fault, const Setup& setup, uint64_t seed);

}  // namespace vedette::check
