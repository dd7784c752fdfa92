#pragma once

#include <optional>

#include "analysis/odds.hpp"
#include "report/svg/canvas.hpp"
#include "report/svg/scene.hpp"

namespace vedette::svg {

constexpr double kPanelWidth = 330;

/// One line of the panel beside the map.
struct Row {
  enum class Style : uint8_t { kHeading, kSubject, kPlain, kQuiet, kTotal, kResult, kRefusal };

  Style style = Style::kPlain;
  std::string text;
  std::string figure = {};           ///< set to the right
  std::optional<double> share = {};  ///< drawn as a bar
};

/// Factors, dice and results, from the ledger.
std::vector<Row> working_rows(const Scene& scene);
std::vector<Row> odds_rows(const Scene& scene, const Forecast& odds);

/// Returns the height taken.
double draw_panel(Canvas& canvas, Vec corner, std::span<const Row> rows);

}  // namespace vedette::svg
