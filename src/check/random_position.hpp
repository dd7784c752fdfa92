#pragma once

#include "check/venue.hpp"

namespace vedette::check {

/// The text of a small, crowded position. Its first two units are enemies, in contact or near it. Round them
/// are supports, flankers, bystanders askew, terrain and often a table edge.
std::string random_position(const Venue& venue, Whim& whim);

}  // namespace vedette::check
