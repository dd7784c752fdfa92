#include "game/state.hpp"

#include "base/hash.hpp"

namespace vedette {

Step::Step(std::string rule, Record arguments) : Step({}, std::move(rule), std::move(arguments)) {}

Step::Step(std::vector<Step> parts, std::string rule, Record arguments) {
  uint64_t hash = mix(arguments.hash(), rule);
  for (const Step& part : parts) hash = mix(hash, part.hash());
  Charge charge(sizeof(Data) + rule.size() + parts.size() * sizeof(Step));
  data_ = std::make_shared<const Data>(
      Data{std::move(rule), std::move(arguments), std::move(parts), hash, std::move(charge)});
}

bool Step::operator==(const Step& other) const {
  return data_ == other.data_ || (hash() == other.hash() && rule() == other.rule() &&
                                  arguments() == other.arguments() && parts() == other.parts());
}

uint64_t State::hash() const {
  uint64_t hash = mix(mix(decks.hash(), notes.hash()), verdicts.hash());
  for (const Unit& unit : table.units) hash = mix(hash, unit.hash());
  for (const Step& step : pending) hash = mix(hash, step.hash());
  return hash;
}

bool State::operator==(const State& other) const {
  return table.units == other.table.units && pending == other.pending && verdicts == other.verdicts &&
         decks == other.decks && notes == other.notes;
}

}  // namespace vedette
