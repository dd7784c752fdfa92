#pragma once

#include "analysis/odds.hpp"
#include "report/svg/scene.hpp"

namespace vedette::svg {

/// The whole document: the title, the map with its scale and legend, and the panel. `odds` may be null.
std::string draw_page(const std::string& title, const Scene& scene, const Forecast* odds);

}  // namespace vedette::svg
