#pragma once

#include <gmpxx.h>
#include <pcg_random.hpp>

#include "chance/oracle.hpp"

namespace vedette {

/// Random dice. Each step has a stream keyed by the seed, the battle and the step's number,
/// so a change to one step's dice leaves the others' alone.
class SeededDice final : public Oracle {
 public:
  explicit SeededDice(uint64_t seed, uint64_t battle = 0);

  void begin_step() override;
  Throw roll(const Roll& roll, const Asker& asker) override;
  size_t draw(const Deck& deck, const Asker& asker) override;
  /// An index, with a chance in proportion to its weight, to 64 bits.
  size_t pick(const std::vector<mpz_class>& weights);

 private:
  int heads_of(int coins);
  /// For more dice than anyone would want to see.
  int hits_of(const Roll& roll);

  int below(int limit);

  uint64_t key_;
  uint64_t step_ = 0;
  pcg32 stream_;
};

}  // namespace vedette
