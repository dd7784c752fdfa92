#pragma once

#include <filesystem>

#include "position/node.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// Where the files that a position names are sought. It is empty if the files are supplied.
std::filesystem::path folder_of(const std::string& position);

/// The file that a node of that position names: from those supplied if any are, or else from the disk.
TextFile read_beside(const std::string& position, const Node& name);

}  // namespace vedette
