#include "report/csv/rows.hpp"

#include <utility>

#include <csv.h>

#include "base/words.hpp"

namespace vedette {

void Csv::text(std::string_view cell) {
  std::string shown = printable(cell);
  if (trimmed(shown).find_first_of("=+-@") == 0) shown.insert(0, 1, '\'');
  // Some spreadsheets part cells at semicolons, and would find a formula after one.
  if (shown.find_first_of(",;\"") == std::string::npos) return put(shown);
  std::string quoted(csv_write(nullptr, 0, shown.data(), shown.size()), '\0');
  csv_write(quoted.data(), quoted.size(), shown.data(), shown.size());
  put(quoted);
}

void Csv::number(double cell) {
  constexpr int kDecimals = 6;
  put(tidy(cell, kDecimals));
}

void Csv::end_line() {
  text_ += '\n';
  line_begun_ = false;
}

void Csv::put(std::string_view cell) {
  if (std::exchange(line_begun_, true)) text_ += ',';
  text_ += cell;
}

}  // namespace vedette
