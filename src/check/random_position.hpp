#pragma once

#include "check/loaded_mix.hpp"

namespace vedette::check {

/// The text of a small, crowded position. Its first two units are enemies, in contact or near it. Round them
/// are supports, flankers, bystanders askew, terrain and often a table edge.
std::string random_position(const LoadedMix& loaded_mix, RandomPicker& picker);

}  // namespace vedette::check
