#pragma once

#include "check/random_picker.hpp"
#include "position/node.hpp"
#include "position/setup.hpp"

namespace vedette::check {

/// The rules on trial. Each is a shipped name or a path.
struct Mix {
  std::string rules;
  Names use;
};

/// A mix once loaded, with its options set and its ground chosen. Its positions share one Lua state.
class LoadedMix {
 public:
  /// With a picker, options stray from their defaults, and rules for any ground may get a grid.
  /// Throws InputError if the rules do not load or do not mix.
  explicit LoadedMix(const Mix& mix, RandomPicker* picker = nullptr);

  [[nodiscard]] Book& book() const { return *book_; }
  [[nodiscard]] const std::optional<Grid::Kind>& grid() const { return grid_; }
  /// As Book::describe gives them: the rulebook, and the mechanics added to it or else its own.
  [[nodiscard]] const std::vector<Value>& described() const { return described_; }
  /// What those declare, of "stats", "traits", "conditions", "formations", "actions" or "slots".
  [[nodiscard]] Names declared(std::string_view sort) const;
  /// A fresh rulebook on the same ground with the same options, but without the mix's mechanics.
  [[nodiscard]] std::shared_ptr<Book> bare_book() const;
  /// The top of a position file, as far as its options.
  [[nodiscard]] const std::string& head() const { return head_; }

  /// A position that begins so, or was written from one that did.
  [[nodiscard]] Setup read(const std::string& text) const;

 private:
  void vary_options(RandomPicker& picker);

  std::string rules_;
  std::shared_ptr<Book> book_;
  std::optional<Grid::Kind> grid_;
  std::vector<Value> described_;
  std::map<std::string, Value> book_options_;  ///< those of the rulebook itself that were varied
  std::string head_;
};

/// What messages call a random position. Lua files are sought from the current folder.
inline const std::string kTrialFile = "trial.toml";

}  // namespace vedette::check
