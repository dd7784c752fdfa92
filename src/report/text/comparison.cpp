#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "report/compared.hpp"
#include "report/text/prose.hpp"

namespace vedette {
namespace text {
namespace {

/// Lays out each side's figures as one column of the page, so that the side's name can head them all.
class SideColumn {
 public:
  explicit SideColumn(const Compared& compared)
      : figures_(compared.figures()), changes_(!compared.baseline_title.empty()) {}

  [[nodiscard]] size_t width() const { return headings().size(); }

  [[nodiscard]] std::string headings() const {
    Names cells;
    for (const SummaryFigure& figure : figures_) cells.push_back(fitted(figure.heading, figure));
    return join(cells, " ");
  }

  [[nodiscard]] std::string figures(const ComparedRow& row, const std::string& side) const {
    const OddsSummary* summary = summary_named(row.trial.sides, side);
    const Trial* baseline = row.measured_against();
    const OddsSummary* base = baseline != nullptr ? summary_named(baseline->sides, side) : nullptr;
    Names cells;
    for (const SummaryFigure& figure : figures_) {
      const bool both = summary != nullptr && base != nullptr;
      const std::string change = both ? change_in_points(summary->minus(*base).*figure.of) : "";
      const bool nothing = summary == nullptr || (summary->*figure.of == 0 && change.empty());
      std::string cell = nothing ? "-" : whole_percentage(summary->*figure.of);
      if (changes_) cell += fmt::format(" {:<4}", both ? change : "?");
      cells.push_back(fitted(cell, figure));
    }
    return join(cells, " ");
  }

 private:
  [[nodiscard]] std::string fitted(std::string_view cell, const SummaryFigure& figure) const {
    constexpr size_t kWithChange = std::string_view("100% +100").size();
    return fmt::format("{:>{}}", cell, changes_ ? kWithChange + 1 : figure.heading.size() + 1);
  }

  std::vector<SummaryFigure> figures_;
  bool changes_;
};

std::string label_of(const ComparedRow& row) { return row.name + (row.no_difference ? " =" : ""); }

void write_table(Page& page, const Compared& compared, const Names& sides) {
  const SideColumn column(compared);
  std::vector<Row> rows{{{}, {}}, {{}, {}}};
  for (const std::string& side : sides) {
    const size_t rule = column.width() - std::min(column.width(), display_width(side) + 2);
    rows[0].push_back({fmt::format(" {} {}", side, std::string(rule, '-')), Ink::kStrong});
    rows[1].push_back({column.headings(), Ink::kFaint});
  }
  for (const ComparedRow* row : compared.ruled()) {
    const Ink ink = row->no_difference ? Ink::kFaint : Ink::kPlain;
    Row& line = rows.emplace_back(Row{{row->id, Ink::kFaint}, {label_of(*row), ink}});
    for (const std::string& side : sides) line.push_back({column.figures(*row, side), ink});
  }
  page.gap();
  page.columns(0, rows);
}

/// As many sides abreast as the page has room for.
void write_tables(Page& page, const Compared& compared) {
  constexpr size_t kGutter = 2;
  constexpr size_t kWidest = kPageWidth + 6;  // better a little wide than in two parts
  size_t ids = 0;
  size_t names = 0;
  for (const ComparedRow* row : compared.ruled()) {
    ids = std::max(ids, row->id.size() + kGutter);
    names = std::max(names, display_width(label_of(*row)));
  }
  const size_t room = kWidest - std::min(kWidest, ids + names);
  const size_t abreast = std::max<size_t>(1, room / (SideColumn(compared).width() + kGutter));
  const Names sides = compared.sides();
  for (auto first = sides.begin(); first != sides.end();) {
    const auto last = std::ranges::next(first, static_cast<ptrdiff_t>(abreast), sides.end());
    write_table(page, compared, {first, last});
    first = last;
  }
}

void write_key(Page& page, const Compared& compared) {
  std::vector<Row> rows;
  const auto add = [&](std::string_view sign, std::string_view meaning) {
    rows.push_back({{std::string(sign), Ink::kFaint}, {std::string(meaning), Ink::kFaint}});
  };
  for (const SummaryFigure& figure : compared.figures()) add(figure.heading, figure.meaning);
  if (!compared.baseline_title.empty())
    add("+5, -5", "the change from the baseline, in points; ? if that has no such figure");
  if (std::ranges::any_of(compared.rows, &ComparedRow::no_difference))
    add("=", "it makes no difference here");
  page.gap();
  write_wrapped_columns(page, 1, rows);
}

/// Each note once, with the rows that it concerns.
void write_notes(Page& page, const Compared& compared) {
  Names notes;
  std::map<std::string, Names> concerned;
  for (const ComparedRow* row : compared.ruled()) {
    for (const std::string& note : row->notes()) {
      if (!concerned.contains(note)) notes.push_back(note);
      concerned[note].push_back(row->id.empty() ? row->name : row->id);
    }
  }
  if (!notes.empty()) page.heading("Notes");
  for (const std::string& note : notes) {
    write_paragraph(page, 1, fmt::format("- {}: {}.", note, listed(concerned[note], "and")));
  }
}

void write_skipped(Page& page, const Compared& compared) {
  std::vector<Row> rows;
  for (const ComparedRow& row : compared.rows) {
    if (!row.trial.ruled()) rows.push_back({{row.id, Ink::kFaint}, {row.name}, {row.trial.skipped}});
  }
  if (rows.empty()) return;
  page.heading("Skipped");
  write_wrapped_columns(page, 1, rows);
}

}  // namespace
}  // namespace text

std::string comparison_text(const Compared& compared, const TextStyle& style) {
  text::Page page(style);
  page.line(0, {{compared.title, text::Ink::kStrong}});
  page.line(0, {{compared.subtitle(), text::Ink::kFaint}});
  if (!compared.baseline_title.empty())
    page.line(0, {{"Baseline: " + compared.baseline_title, text::Ink::kFaint}});
  if (!compared.ruled().empty()) {
    text::write_tables(page, compared);
    text::write_key(page, compared);
  }
  text::write_notes(page, compared);
  text::write_skipped(page, compared);
  return std::move(page).finish();
}

}  // namespace vedette
