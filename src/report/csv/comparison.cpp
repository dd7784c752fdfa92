#include <fmt/core.h>

#include "base/lists.hpp"
#include "report/compared.hpp"
#include "report/csv/rows.hpp"

namespace vedette {
namespace {

/// Writes a line for each side and each unit of a row, or one line for a row that was skipped.
class ComparisonSheet {
 public:
  explicit ComparisonSheet(bool has_baseline) : has_baseline_(has_baseline) {
    for (const char* heading : {"name", "id", "side", "unit"}) csv_.text(heading);
    write_headings("");
    if (has_baseline_) {
      write_headings("baseline_");
      write_headings("change_");
    }
    for (const char* heading : {"method", "notes", "skipped"}) csv_.text(heading);
    csv_.end_line();
  }

  void add(const ComparedRow& row) {
    if (!row.trial.ruled()) return write_line(row, "", "", nullptr, nullptr);
    const Trial* base = row.measured_against();
    for (const auto& [side, summary] : row.trial.sides) {
      write_line(row, side, "", &summary, base != nullptr ? summary_named(base->sides, side) : nullptr);
    }
    for (const Unit& unit : row.trial.setup.state.table.units) {
      const std::string& id = unit.profile->id;
      if (const OddsSummary* summary = summary_named(row.trial.units, id)) {
        write_line(row, unit.profile->side, id, summary,
                   base != nullptr ? summary_named(base->units, id) : nullptr);
      }
    }
  }

  [[nodiscard]] std::string finish() && { return std::move(csv_).finish(); }

 private:
  void write_headings(std::string_view prefix) {
    for (const SummaryFigure& figure : kSummaryFigures) csv_.text(fmt::format("{}{}", prefix, figure.key));
  }

  void write_figures(const OddsSummary* summary) {
    for (const SummaryFigure& figure : kSummaryFigures) {
      summary != nullptr ? csv_.number((summary->*figure.of).get_d()) : csv_.text("");
    }
  }

  void write_line(const ComparedRow& row, const std::string& side, const std::string& unit,
                  const OddsSummary* summary, const OddsSummary* base) {
    for (const std::string& cell : {row.name, row.id, side, unit}) csv_.text(cell);
    write_figures(summary);
    if (has_baseline_) {
      const OddsSummary change = base != nullptr ? summary->minus(*base) : OddsSummary();
      write_figures(base);
      write_figures(base != nullptr ? &change : nullptr);
    }
    const char* method = row.trial.sampled() ? "sampled" : "exact";
    csv_.text(row.trial.ruled() ? method : "");
    csv_.text(join(row.notes(), ". "));
    csv_.text(row.trial.skipped);
    csv_.end_line();
  }

  bool has_baseline_;
  Csv csv_;
};

}  // namespace

std::string comparison_csv(const Compared& compared) {
  ComparisonSheet sheet(!compared.baseline_title.empty());
  for (const ComparedRow& row : compared.rows) sheet.add(row);
  return std::move(sheet).finish();
}

}  // namespace vedette
