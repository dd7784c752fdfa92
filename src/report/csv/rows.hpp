#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// Comma-separated values, in UTF-8, as RFC 4180 has them but with plain line ends.
class Csv {
 public:
  /// A spreadsheet reads it as text, and never as a formula.
  void text(std::string_view cell);
  void number(double cell);
  void end_line();

  [[nodiscard]] std::string finish() && { return std::move(text_); }

 private:
  void put(std::string_view cell);

  std::string text_ = "\uFEFF";  ///< without the mark, Excel takes UTF-8 for the local code page
  bool line_begun_ = false;
};

}  // namespace vedette
