#pragma once

#include "base/words.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// The paths of the files that would be read along with a position, whether or not they are there.
struct NamedFiles {
  Names rosters;
  Names scripts;
};

/// It loads none of them. Throws InputError if the position is not TOML.
NamedFiles files_named(const TextFile& position, const Settings& settings);

}  // namespace vedette
