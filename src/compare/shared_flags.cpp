#include "compare/shared_flags.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "position/node.hpp"

namespace vedette {
namespace {

/// How the reader begins to say that a flag names what these rules, or this position, do not have.
constexpr std::array<std::string_view, 5> kNotHere{"unknown mechanic", "unknown decision", "unknown choice",
                                                   "unknown key", "unknown unit"};

/// A row that knows what a flag is about has more to say of it than one that has never heard of it.
enum Weight : uint8_t { kUnheardOf = 1, kNearMiss, kUnderstood };

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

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

std::optional<std::string_view> SharedFlags::Shared::cause_in(std::string_view message) const {
  const std::string opening = Place{spelling()}.say("");
  return message.starts_with(opening) ? std::optional(message.substr(opening.size())) : std::nullopt;
}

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
  for (Shared& shared : flags_) {
    const auto cause = shared.cause_in(error.what());
    if (!cause || is_among(shared.spelling(), trial.ignored)) continue;
    const bool not_here =
        std::ranges::any_of(kNotHere, [&](auto opening) { return cause->starts_with(opening); });
    const bool no_such_choice = cause->starts_with("unknown choice");
    if (!not_here || no_such_choice) shared.hear(error.what(), kUnderstood);
    if (!not_here) return false;
    shared.hear(error.what(), holds(*cause, "did you mean") ? kNearMiss : kUnheardOf);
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
    const auto idle = std::ranges::find_if(trial.setup.warnings, [&](const std::string& warning) {
      return holds(shared.cause_in(warning).value_or(""), "is not in use");
    });
    if (idle != trial.setup.warnings.end()) shared.hear(*idle, kUnheardOf);
    shared.fitted = shared.fitted || idle == trial.setup.warnings.end();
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
