#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/memory_account.hpp"
#include "table/table.hpp"

namespace vedette {

/// One run of one rule, yet to be made. It is data, so a state can be copied and saved mid-ruling.
class Step {
 public:
  Step(std::string rule, Record arguments);
  /// Parts that each run on the same snapshot of the state, their effects landing together.
  /// If `rule` is not empty it runs next, with what the parts returned as its argument `results`.
  Step(std::vector<Step> parts, std::string rule, Record arguments);

  [[nodiscard]] const std::string& rule() const { return data_->rule; }
  [[nodiscard]] const Record& arguments() const { return data_->arguments; }
  [[nodiscard]] const std::vector<Step>& parts() const { return data_->parts; }
  [[nodiscard]] uint64_t hash() const { return data_->hash; }

  bool operator==(const Step& other) const;

 private:
  struct Data {
    std::string rule;
    Record arguments;
    std::vector<Step> parts;
    uint64_t hash = 0;
    Charge charge;
  };
  std::shared_ptr<const Data> data_;
};

/// All that the future depends on, as a plain value. The ledger is no part of it.
struct State {
  Table table;
  std::vector<Step> pending;  ///< the next step is the last
  Record decks;               ///< deck name -> {card: count}; a hand is a deck too
  Record notes;               ///< what rules remember about the game as a whole
  Record verdicts;  ///< subject -> how it came out, such as "a v b" -> "a beats b"; rules cannot read it

  [[nodiscard]] uint64_t hash() const;
  bool operator==(const State& other) const;
};

}  // namespace vedette
