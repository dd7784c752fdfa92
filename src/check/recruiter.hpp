#pragma once

#include "check/loaded_mix.hpp"

namespace vedette::check {

struct Recruit {
  Profile profile;   ///< enough to size its base
  std::string keys;  ///< lines of its `[[unit]]` that say what it is
};

/// Makes the troops of one position, with the words that its rules declare.
class Recruiter {
 public:
  Recruiter(const LoadedMix& loaded_mix, RandomPicker& picker);

  Recruit next();

 private:
  /// Some of the words of that sort, most of them declared by the rules on trial.
  Names some(std::string_view sort, const Names& all, int one_in);
  std::string stats(const Profile& usual);
  std::string conditions();

  const LoadedMix* loaded_mix_;
  RandomPicker* picker_;
  Names cast_;     ///< few types, so that like often meets like
  int plainness_;  ///< the higher, the fewer words a unit has
  int strongest_;
};

}  // namespace vedette::check
