#pragma once

#include "players/fixture.hpp"
#include "position/setup.hpp"
#include "vedette/simulate.hpp"

/// From a position and the user's words to what players need.
namespace vedette {

/// It plays in the setup's own Lua state.
std::unique_ptr<Worker> worker_for(const Setup& setup);

/// Throws InputError unless the position is a battle yet to be decided, and the players fit it.
Pairing pairing_of(const Series& series, const Setup& setup);

}  // namespace vedette
