#pragma once

#include "report/compared.hpp"

namespace vedette {

/// The `--set` and `--choose` flags of a comparison. One that names what a row lacks is left out of that row,
/// but each must fit some row.
class SharedFlags {
 public:
  explicit SharedFlags(const Settings& settings);

  /// Puts in all but those that the trial ignores.
  void fill(Settings& settings, const Trial& trial) const;
  /// Whether the error is only that a flag concerns other rows. If so, the trial now ignores that flag.
  bool excuse(const InputError& error, Trial& trial);
  /// Notes the flags that a row was able to read, and any that it has obeyed.
  void credit(const Trial& trial);
  /// Throws InputError for the first that fitted no row.
  void check_all_fitted() const;

 private:
  struct Shared {
    std::string flag;  ///< "--set" or "--choose"
    std::string value;
    bool fitted = false;
    bool obeyed = false;    ///< a decision went as it says
    bool disputed = false;  ///< a decision did not have its choice
    std::string complaint;  ///< the most telling so far
    int weight = 0;         ///< how telling that is

    [[nodiscard]] std::string spelling() const { return flag + " " + value; }
    void hear(std::string_view message, int its_weight);
  };

  std::vector<Shared> flags_;
};

}  // namespace vedette
