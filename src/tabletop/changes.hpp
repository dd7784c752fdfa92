#pragma once

#include "tabletop/contents.hpp"

namespace vedette::tabletop {

/// The contents after one of the changes of docs/http-api.md.
Contents changed(Contents contents, const Node& change);

}  // namespace vedette::tabletop
