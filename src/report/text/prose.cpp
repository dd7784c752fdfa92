#include "report/text/prose.hpp"

#include <algorithm>
#include <sstream>

namespace vedette::text {
namespace {

/// Of a level of indent, and between columns, as the page has them.
constexpr size_t kSpacing = 2;

size_t room_after(size_t taken) {
  constexpr size_t kNarrowest = 36;
  return kPageWidth - std::min(taken, kPageWidth - kNarrowest);
}

/// What all the columns but the last take.
size_t width_before_last(const std::vector<Row>& rows) {
  std::vector<size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i].text));
  }
  size_t total = 0;
  for (const size_t width : widths) total += width == 0 ? 0 : width + kSpacing;
  return total;
}

}  // namespace

Names wrap(std::string_view text, size_t width) {
  Names lines(1);
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    if (lines.back().empty()) {
      lines.back() = word;
    } else if (display_width(lines.back()) + 1 + display_width(word) <= width) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

void write_paragraph(Page& page, int indent, std::string_view text, Ink ink) {
  std::string lead = text.starts_with("- ") ? "- " : "";
  const size_t room = room_after(kSpacing * static_cast<size_t>(indent) + lead.size());
  for (const std::string& line : wrap(text.substr(lead.size()), room)) {
    page.line(indent, {{lead + line, ink}});
    lead.assign(lead.size(), ' ');
  }
}

void write_wrapped_columns(Page& page, int indent, const std::vector<Row>& rows) {
  const size_t room = room_after(kSpacing * static_cast<size_t>(indent) + width_before_last(rows));
  std::vector<Row> lines;
  for (Row row : rows) {
    for (const std::string& line : wrap(row.back().text, room)) {
      row.back().text = line;
      lines.push_back(row);
      for (Span& span : row) span.text.clear();
    }
  }
  page.columns(indent, lines);
}

}  // namespace vedette::text
