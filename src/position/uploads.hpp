#pragma once

#include "position/node.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// The `files` of a request, in UTF-8. Each is given as its text, or as `{bytes}` just as it was saved.
Files read_uploads(const Node& files);

}  // namespace vedette
