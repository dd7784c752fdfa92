#pragma once

#include <exception>

#include "compare/lineup.hpp"
#include "compare/shared_flags.hpp"
#include "position/node.hpp"

namespace vedette {

/// One position file, to be tried under one contender after another.
class Trials {
 public:
  /// Throws InputError if the file is not TOML, or names rules that do not load or do not mix.
  Trials(const TextFile& file, Settings settings, const Sampling& sampling, SharedFlags& flags);

  /// Under the position's own rules.
  [[nodiscard]] const Trial& plain() const { return plain_; }
  /// A contender that cannot apply is skipped, but a fault in a user's script is thrown.
  Trial under(const Contender& contender);

  /// Throws what was wrong under the position's own rules, if no contender has got any further.
  void check_not_at_fault() const;
  /// Those that every contender gave: the rest concern rules that are absent from only some.
  [[nodiscard]] Names warnings() const { return doubts_ ? texts_of(*doubts_) : Names(); }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] const std::string& rules_title() const { return rules_title_; }

 private:
  Setup read(const Contender& contender, Trial& trial) const;
  Trial attempt(const Contender& contender, std::exception_ptr& failure);

  std::string path_;
  Node document_;
  Settings settings_;
  Sampling sampling_;
  SharedFlags& flags_;
  std::string rules_title_;
  Trial plain_;
  std::exception_ptr plain_failure_;
  std::optional<std::vector<Diagnostic>> doubts_;  ///< unset until a contender has read the file
  bool any_ruled_ = false;
};

}  // namespace vedette
