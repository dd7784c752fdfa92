#pragma once

#include "game/transaction.hpp"

namespace vedette {

/// For a rule that may not roll or draw. Each decision takes its default.
class NoDice final : public Oracle {
 public:
  Throw roll(const Roll& /*roll*/, const Asker& /*asker*/) override { refuse(); }
  size_t draw(const Deck& /*deck*/, const Asker& /*asker*/) override { refuse(); }

  /// Whether the rule has tried to.
  [[nodiscard]] bool asked() const { return asked_; }

 private:
  [[noreturn]] void refuse() {
    asked_ = true;
    throw RuleError("an action cannot roll or draw; queue a step that does");
  }

  bool asked_ = false;
};

}  // namespace vedette
