#pragma once

#include <string>
#include <vector>

namespace vedette {

/// The values that `--sweep` gives to one key of `--set`.
struct Sweep {
  /// From KEY=A..B or KEY=A..B:STEP. Throws InputError.
  static Sweep parse(const std::string& text);

  std::string key;
  std::string measure;         ///< "in", if the values are lengths in inches
  std::vector<double> values;  ///< rising

  /// "2.5in".
  [[nodiscard]] std::string written(double value) const;
  /// "KEY=2.5in".
  [[nodiscard]] std::string setting(double value) const { return key + "=" + written(value); }
};

}  // namespace vedette
