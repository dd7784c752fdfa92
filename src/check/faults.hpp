#pragma once

#include "report/checked.hpp"

/// Telling faults apart.
namespace vedette::check {

/// Nothing if the error is only that a standing order names a choice which is not on offer.
std::optional<Fault> fault_of(const InputError& error);
Fault late_refusal(const Refusal& refusal);
Fault endless_step(const Step& step, size_t steps);

/// Whether one mend would do for both: they are on one line, or differ only in their units and numbers.
bool is_same(const Fault& a, const Fault& b);

}  // namespace vedette::check
