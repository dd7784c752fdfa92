#include <algorithm>

#include "report/svg/panel.hpp"

namespace vedette::svg {
namespace {

using Kind = Entry::Kind;
using Style = Row::Style;

std::optional<Style> style_of(Kind kind) {
  switch (kind) {
    case Kind::kHeading: return Style::kHeading;
    case Kind::kNote:
    case Kind::kMeasure: return Style::kQuiet;
    case Kind::kTotal: return Style::kTotal;
    case Kind::kResult: return Style::kResult;
    case Kind::kRefusal: return Style::kRefusal;
    case Kind::kFactor:
    case Kind::kRoll:
    case Kind::kDecision:
    case Kind::kEffect:
    case Kind::kMove: return Style::kPlain;
    default: return std::nullopt;
  }
}

std::string figure_of(const Entry& entry) {
  const double value = entry.value.value_or(0);
  if (value < 0) return "−" + tidy(-value);
  return (entry.kind == Kind::kFactor ? "+" : "") + tidy(value);
}

/// Keeps the opening and the end of a long ruling, and cuts at headings where there are any near.
void abridge(std::vector<Row>& rows) {
  constexpr std::ptrdiff_t kOpening = 14;
  constexpr std::ptrdiff_t kEnd = 18;
  constexpr std::ptrdiff_t kSlack = 12;
  if (std::ssize(rows) <= kOpening + kSlack + kEnd) return;
  const auto heading_from = [](auto row) {
    const auto heading = std::ranges::find(row, row + kSlack, Style::kHeading, &Row::style);
    return heading == row + kSlack ? row : heading;
  };
  auto first = heading_from(rows.begin() + kOpening);
  if (std::prev(first)->style == Style::kHeading) --first;
  const auto last = heading_from(rows.end() - kEnd);
  const Row gap{Style::kQuiet,
                "… " + counted(last - first, "line", "lines") + " left out; the text has them all"};
  rows.insert(rows.erase(first, last), gap);
}

}  // namespace

std::vector<Row> working_rows(const Scene& scene) {
  std::vector<Row> rows;
  std::optional<UnitId> tallying;
  bool any_house = false;
  for (const Entry& entry : scene.ledger) {
    const std::optional<Style> style = style_of(entry.kind);
    if (!style) continue;
    const bool house = entry.house && entry.kind != Kind::kHeading;
    any_house = any_house || house;
    Row row{*style, (entry.kind == Kind::kRefusal ? "Refused: " : "") + entry.text + (house ? "†" : "")};
    if ((entry.kind == Kind::kFactor || entry.kind == Kind::kTotal) && !entry.units.empty()) {
      const UnitId unit = entry.units.front();
      if (tallying != unit) rows.push_back({Style::kSubject, scene.table[unit].profile->name});
      tallying = entry.kind == Kind::kFactor ? std::optional(unit) : std::nullopt;
      row.figure = figure_of(entry);
    }
    rows.push_back(std::move(row));
  }
  abridge(rows);
  if (any_house) rows.push_back({Style::kQuiet, "† A house value or procedure, not a published one"});
  return rows;
}

}  // namespace vedette::svg
