#include "compare/shared_flags.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "position/node.hpp"

namespace vedette {
namespace {

/// Whether it is that a flag names what these rules, or this position, do not have.
bool is_lacking_here(const Cause& cause) {
  return cause.code == Cause::Code::kUnknownName &&
         is_among(cause.subject, {"mechanic or rulebook", "decision", "choice", "key", "unit"});
}

/// A row that knows what a flag is about has more to say of it than one that has never heard of it.
enum Weight : uint8_t { kUnheardOf = 1, kNearMiss, kUnderstood };

bool obeyed(const Trial& trial, const std::string& spelling) {
  const auto order = std::ranges::find(trial.setup.orders, spelling,
                                       [](const StandingOrder& each) { return each.place.source; });
  return order != trial.setup.orders.end() &&
         std::ranges::any_of(trial.foreseen.forecast.decisions, [&](const DecisionTaken& taken) {
           return taken.ordered && taken.decision.name == order->decision &&
                  keyword(taken.decision.choices.at(taken.choice)) == keyword(order->choice);
         });
}

}  // namespace

void SharedFlags::Shared::hear(std::string_view message, int its_weight) {
  if (its_weight <= weight) return;
  complaint = message;
  weight = its_weight;
}

SharedFlags::SharedFlags(const Settings& settings) {
  for (const std::string& value : settings.set) flags_.push_back({"--set", value});
  for (const std::string& value : settings.choose) flags_.push_back({"--choose", value});
}

void SharedFlags::fill(Settings& settings, const Trial& trial) const {
  settings.set.clear();
  settings.choose.clear();
  for (const Shared& shared : flags_) {
    if (is_among(shared.spelling(), trial.ignored)) continue;
    (shared.flag == "--set" ? settings.set : settings.choose).push_back(shared.value);
  }
}

bool SharedFlags::excuse(const InputError& error, Trial& trial) {
  const Diagnostic diagnostic = diagnostic_of(error);
  for (Shared& shared : flags_) {
    if (diagnostic.place.source != shared.spelling() || is_among(shared.spelling(), trial.ignored)) continue;
    const bool not_here = is_lacking_here(diagnostic.cause);
    const bool no_such_choice = not_here && diagnostic.cause.subject == "choice";
    if (!not_here || no_such_choice) shared.hear(error.what(), kUnderstood);
    if (!not_here) return false;
    shared.hear(error.what(), diagnostic.cause.guessed ? kNearMiss : kUnheardOf);
    shared.disputed = shared.disputed || no_such_choice;
    if (no_such_choice)
      trial.remarks.push_back(fmt::format("Without {}, which is not a choice there", shared.spelling()));
    trial.ignored.push_back(shared.spelling());
    return true;
  }
  return false;
}

void SharedFlags::credit(const Trial& trial) {
  for (Shared& shared : flags_) {
    if (is_among(shared.spelling(), trial.ignored)) continue;
    const auto idle = std::ranges::find_if(trial.setup.doubts, [&](const Diagnostic& doubt) {
      return doubt.place.source == shared.spelling() && doubt.cause.code == Cause::Code::kNotInUse;
    });
    if (idle != trial.setup.doubts.end()) shared.hear(idle->text(), kUnheardOf);
    shared.fitted = shared.fitted || idle == trial.setup.doubts.end();
    shared.obeyed = shared.obeyed || obeyed(trial, shared.spelling());
  }
}

void SharedFlags::check_all_fitted() const {
  for (const Shared& shared : flags_) {
    if (shared.complaint.empty() || (shared.disputed ? shared.obeyed : shared.fitted)) continue;
    throw InputError(shared.complaint + (shared.weight == kUnheardOf ? " (it fits no row)" : ""));
  }
}

}  // namespace vedette
