#pragma once

#include "base/place.hpp"
#include "base/words.hpp"

namespace vedette {

/// What a spreadsheet saves as CSV, from its header down.
struct Sheet {
  struct Row {
    int line = 0;
    Names cells;  ///< without stray spaces, and as far as the last that is not empty

    [[nodiscard]] std::string_view operator[](size_t column) const {
      return column < cells.size() ? std::string_view(cells[column]) : "";
    }
  };

  std::string file;
  Row header;
  size_t key_column = 0;  ///< the one by whose heading the header was found
  std::vector<Row> rows;  ///< none is empty, or has a cell with no heading

  /// Its column counts cells, as a spreadsheet does, and not characters.
  [[nodiscard]] Place place(const Row& row, size_t column) const {
    return {file, row.line, static_cast<int>(column) + 1};
  }
};

/// The header is the first row that has one of the `headings` in a cell of its own, the earlier for choice,
/// and it shows whether commas, semicolons or tabs part the cells. The bytes may be in any encoding that
/// `as_utf8` takes.
Sheet read_sheet(std::string_view bytes, const std::string& file, const Names& headings);

}  // namespace vedette
