#pragma once

#include "position/reading.hpp"

/// `[scenario]` and `[[objective]]`. Rules read them in the notes `scenario` and `home`.
namespace vedette {

/// Call it once the units and the other notes have been read.
void read_scenario(const Node& document, Reading& reading);

/// Those sections, for the note `scenario`; empty if there is none.
std::string written_scenario(const State& state, const Ruler& ruler);

}  // namespace vedette
