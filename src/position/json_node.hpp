#pragma once

#include "position/node.hpp"

namespace vedette {

/// A JSON object, to be read as strictly as a position is. A key whose value is null counts as absent.
/// `place` is given in any error.
Node parse_json(std::string_view text, const Place& place);

}  // namespace vedette
