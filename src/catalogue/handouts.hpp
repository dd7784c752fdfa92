#pragma once

#include "rules/embedded.hpp"

namespace vedette {

/// The annotations, the mechanics' examples and the starters, by their paths from the repository's root.
/// The build generates the definition: see cmake/embed.cmake.
std::span<const EmbeddedFile> embedded_handouts();

}  // namespace vedette
