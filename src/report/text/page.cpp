#include "report/text/page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/words.hpp"

namespace vedette::text {
namespace {

/// By ink. Red and blue are left for the sides' names to mean, so good and bad are green and magenta.
constexpr std::array<std::string_view, 8> kEscapeCodes{"", "1", "2", "1;4", "36", "32", "33", "35"};
constexpr size_t kIndent = 2;
constexpr size_t kGutter = 2;

size_t width_of(const Span& span) { return display_width(printable(span.text)); }

std::vector<size_t> column_widths(const std::vector<Row>& rows) {
  std::vector<size_t> widths;
  for (const Row& row : rows) {
    if (row.size() < 2) continue;
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  return widths;
}

}  // namespace

std::string Page::inked(const Span& span) const {
  std::string shown = printable(span.text);
  if (!colour_ || span.ink == Ink::kPlain || shown.empty()) return shown;
  return fmt::format("\033[{}m{}\033[0m", kEscapeCodes.at(static_cast<size_t>(span.ink)), shown);
}

std::string Page::aligned(const Row& row, const std::vector<size_t>& widths) const {
  std::string line;
  for (size_t i = 0; i < row.size(); ++i) {
    if (widths[i] == 0) continue;
    const size_t spare = widths[i] - width_of(row[i]);
    const size_t before = row[i].flush_right ? spare : 0;
    line.append(before, ' ').append(inked(row[i])).append(spare - before + kGutter, ' ');
  }
  return line;
}

void Page::put(int indent, std::string line) {
  if (std::exchange(gap_wanted_, false)) text_ += '\n';
  line.erase(line.find_last_not_of(' ') + 1);
  text_.append(kIndent * static_cast<size_t>(indent), ' ').append(line) += '\n';
  at_start_ = false;
}

void Page::line(int indent, const Row& spans) {
  std::string joined;
  for (const Span& span : spans) {
    if (!span.text.empty()) joined += inked(span) + ' ';
  }
  if (!joined.empty()) put(indent, std::move(joined));
}

void Page::columns(int indent, const std::vector<Row>& rows) {
  const std::vector<size_t> widths = column_widths(rows);
  for (const Row& row : rows) {
    if (row.empty()) {
      gap();
    } else {
      put(indent, row.size() == 1 ? inked(row.front()) : aligned(row, widths));
    }
  }
}

void Page::heading(const std::string& title, const std::string& aside) {
  gap_wanted_ = !text_.empty();
  line(0, {{title, Ink::kHeading}, {aside, Ink::kFaint}});
  at_start_ = true;
}

}  // namespace vedette::text
