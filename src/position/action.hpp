#pragma once

#include "position/reading.hpp"

namespace vedette {

inline const std::string kDefaultAction = "melee";

/// Reads `[action]`, once the units are read.
void read_action(const Node& document, Reading& reading);

/// Gives a position that has been read another action, from the keys of an `[action]`.
void set_action(Setup& setup, Node action, const Ruler& ruler);

/// Reads one `--choose`.
StandingOrder read_order(std::string_view text, const Reading& reading);

}  // namespace vedette
