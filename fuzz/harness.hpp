#pragma once

#include <functional>
#include <string>

#include "position/position_file.hpp"

namespace vedette::fuzz {

/// Each fuzzer defines it. It may throw InputError, with a message fit for a terminal. Anything else that it
/// throws is a finding.
void try_input(const std::string& input);

/// Ends the process with a finding, unless `holds`.
void require(bool holds, const std::string& what);

/// Whether `attempt` ended in an InputError.
bool refused(const std::function<void()>& attempt);

/// Reads a position with no disk behind it. What it accepts must also be drawn, written and read again.
void try_position(Node document, Settings settings);

}  // namespace vedette::fuzz
