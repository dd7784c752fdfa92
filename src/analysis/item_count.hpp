#pragma once

#include "game/state.hpp"

namespace vedette {

/// Roughly the memory that something takes, in items the size of a unit. Bytes would differ between
/// platforms.
size_t items_in(const Record& record);
size_t items_in(const Unit& unit);
size_t items_in(const Step& step);

}  // namespace vedette
