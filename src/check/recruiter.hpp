#pragma once

#include "check/venue.hpp"

namespace vedette::check {

struct Recruit {
  Profile profile;   ///< enough to size its base
  std::string keys;  ///< lines of its `[[unit]]` that say what it is
};

/// Makes the troops of one position, with the words that its rules declare.
class Recruiter {
 public:
  Recruiter(const Venue& venue, Whim& whim);

  Recruit next();

 private:
  /// Some of the words of that sort, most of them declared by the rules on trial.
  Names some(std::string_view sort, const Names& all, int one_in);
  std::string stats(const Profile& usual);
  std::string conditions();

  const Venue* venue_;
  Whim* whim_;
  Names cast_;     ///< few types, so that like often meets like
  int plainness_;  ///< the higher, the fewer words a unit has
  int strongest_;
};

}  // namespace vedette::check
