#pragma once

#include <optional>

#include "position/setup.hpp"
#include "vedette/vedette.hpp"

/// What `vedette rules check` finds, and how it is shown.
namespace vedette {

struct Fault {
  enum class Kind : uint8_t { kError, kHiddenState, kRunaway, kLateRefusal, kOverlap, kOdds, kNextPosition };

  Kind kind = Kind::kError;
  std::string message;           ///< whole, with its place
  std::string file;              ///< empty if none is to blame
  int line = 0;                  ///< 0 if unknown
  bool dear = false;             ///< it uses up the sandbox's allowance, and so takes seconds to meet again
  std::optional<Setup> setup;    ///< that shows it; unset if the rules do not load
  std::optional<uint64_t> seed;  ///< of a ruling that shows it; unset if only its odds do
  Names dice;                    ///< the faces and cards of that ruling
  size_t times = 1;              ///< that it was met

  /// The command that shows it, once its position is saved at `path`.
  [[nodiscard]] std::string command(const std::string& path) const;
};
inline const Names kFaultNames{"error",   "hidden-state", "runaway",      "late-refusal",
                               "overlap", "odds",         "next-position"};

/// Counts of trials. Each is a position, played on for a few actions.
struct Reach {
  std::string name;               ///< of a mechanic or a rulebook
  size_t reached = 0;             ///< in which it had a hand in a legal action, or forbade one
  std::optional<size_t> changed;  ///< in which the same dice did otherwise without it, if it can be left out
};

struct Checked {
  std::string name;   ///< as the user gave it
  std::string rules;  ///< the rulebook that it was tried in
  uint64_t seed = 0;
  size_t trials = 0;
  size_t actions = 0;  ///< that were legal
  size_t exact = 0;    ///< of those, whose odds were exact and so were compared with play
  std::vector<Reach> reach;
  std::vector<Fault> faults;
  Names warnings;
};

/// `saved` is where each fault's position has been written, if any has.
std::string check_text(const Checked& checked, const Names& saved, const TextStyle& style);
std::string check_json(const Checked& checked, const Names& saved);

}  // namespace vedette
