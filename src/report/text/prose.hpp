#pragma once

#include "base/words.hpp"
#include "report/text/page.hpp"

/// Running text, kept to the width of a terminal.
namespace vedette::text {

constexpr size_t kPageWidth = 100;

/// At least one line. A word that is wider than `width` has a line to itself.
Names wrap(std::string_view text, size_t width);

/// Lines after the first hang under the text of one that starts with "- ".
void write_paragraph(Page& page, int indent, std::string_view text, Ink ink = Ink::kPlain);

/// As Page::columns, with the last column wrapped to fit the page.
void write_wrapped_columns(Page& page, int indent, const std::vector<Row>& rows);

}  // namespace vedette::text
