#pragma once

#include "report/svg/canvas.hpp"

/// What makes the charts of `compare` and `simulate` look alike.
namespace vedette::svg::chart {

constexpr double kMargin = 24;
constexpr double kBar = 14;  ///< its height
constexpr std::string_view kGridline = "#d9d5c8";
constexpr std::string_view kNeutral = "#8a857c";

constexpr Font kTitle{.size = 19, .bold = true};
constexpr Font kHeading{.size = 13, .bold = true};
constexpr Font kPlain{.size = 12};
constexpr Font kQuiet{.size = 12, .colour = kFaintInk};
constexpr Font kSmall{.size = 10.5, .colour = kFaintInk};

}  // namespace vedette::svg::chart
