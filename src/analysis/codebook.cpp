#include "analysis/codebook.hpp"

#include "analysis/item_count.hpp"
#include "analysis/merger.hpp"
#include "base/hash.hpp"
#include "base/shortcuts.hpp"

namespace vedette {

Codebook::Codebook(const State& start, Footprint* footprint, Budget& left)
    : footprint_(footprint), left_(&left), decoded_(start) {
  lists_.number({}, 0);
  decoded_.pending.clear();
  decoded_.verdicts = {};
  decoded_code_.assign(kFirstUnit + start.table.units.size(), kNoSteps);
  for (size_t slot = kDecks; slot < decoded_code_.size(); ++slot) encode(slot);
  start_ = decoded_code_;
  for (const Step& step : start.pending) queue(number(step), start_);
}

template <typename Thing>
Number Codebook::store(const Thing& thing, Numbered<Thing>& things) {
  const size_t known = things.size();
  const Number number = things.number(thing, thing.hash());
  if (number == known) spend(left_->stored, items_in(thing));
  return number;
}

Number Codebook::encode(size_t slot) {
  return decoded_code_[slot] = slot < kFirstUnit ? store(decoded_.*kRecords.at(slot - kDecks), records_)
                                                 : store(decoded_.table.units[slot - kFirstUnit], units_);
}

const State& Codebook::decode(const Code& code) {
  decode_pending(code[kPending]);
  decoded_.table.units.resize(units_in(code));
  decoded_code_.resize(code.size(), kUnknown);
  for (size_t slot = kDecks; slot < code.size(); ++slot) {
    if (std::exchange(decoded_code_[slot], code[slot]) == code[slot]) continue;
    if (slot < kFirstUnit) {
      decoded_.*kRecords.at(slot - kDecks) = records_[code[slot]];
    } else {
      decoded_.table.units[slot - kFirstUnit] = units_[code[slot]];
    }
  }
  return decoded_;
}

void Codebook::decode_pending(Number list) {
  size_t length = lists_[list].length;
  decoded_lists_.resize(length, kUnknown);
  if (length != decoded_.pending.size()) decoded_.pending.resize(length, steps_[0]);
  for (; length-- > 0 && decoded_lists_[length] != list; list = lists_[list].rest) {
    decoded_lists_[length] = list;
    decoded_.pending[length] = steps_[lists_[list].next];
  }
}

void Codebook::summarise(Code& finished) {
  while (ending_of_unit_.size() < units_.size()) {
    const Ending ending = ending_of(units_[static_cast<Number>(ending_of_unit_.size())]);
    const uint64_t hash = mix(mix(static_cast<uint64_t>(ending.fate), ending.strength), ending.prisoners);
    ending_of_unit_.push_back(endings_.number(ending, hash));
  }
  finished[kDecks] = finished[kNotes] = kUnknown;
  for (Number& unit : std::span(finished).subspan(kFirstUnit)) unit = ending_of_unit_[unit];
}

std::vector<Ending> Codebook::endings_in(const Code& summary) const {
  std::vector<Ending> endings;
  endings.reserve(units_in(summary));
  for (const Number ending : std::span(summary).subspan(kFirstUnit)) endings.push_back(endings_[ending]);
  return endings;
}

Number Codebook::number(const Effect& effect) {
  const size_t known = effects_.size();
  const Number number = effects_.number(effect, hash_of(effect));
  if (number == known) spend(left_->stored, 1);
  return number;
}

/// A unit that is being created has no slot yet, for which this gives kPending.
size_t Codebook::slot_changed_by(const Effect& effect) {
  return std::visit(
      [](const auto& kind) -> size_t {
        if constexpr (requires { index_of(kind.unit); }) {
          return kFirstUnit + index_of(kind.unit);
        } else if constexpr (requires { kind.record; }) {
          return kDecks + (std::ranges::find(kRecords, kind.record) - kRecords.begin());
        } else {
          return kPending;
        }
      },
      effect);
}

void Codebook::apply(Number effect, Code& code) {
  const size_t slot = slot_changed_by(effects_[effect]);
  const auto carry_out = [&](size_t changed) {
    decode(code);
    apply_effect(effects_[effect], decoded_, footprint_);
    decoded_code_.resize(kFirstUnit + decoded_.table.units.size());
    return encode(changed);
  };
  if (slot == kPending) return code.push_back(carry_out(code.size()));

  const Number change = changes_.number({effect, code[slot]}, mix(mix(0, effect), code[slot]));
  if (change == changed_to_.size()) {
    spend(left_->stored, 1);
    changed_to_.push_back(carry_out(slot));
  } else if (PlainPath::taken()) {
    changed_to_[change] = carry_out(slot);
  }
  code[slot] = changed_to_[change];
}

Number Codebook::number(const Step& step) { return store(step, steps_); }

void Codebook::queue(Number step, Code& code) {
  const Number rest = code[kPending];
  const size_t known = lists_.size();
  code[kPending] = lists_.number({step, rest, lists_[rest].length + 1}, mix(mix(0, step), rest));
  if (code[kPending] == known) spend(left_->stored, 1);
}

}  // namespace vedette
