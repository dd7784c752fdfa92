#include "check/faults.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/lists.hpp"

namespace vedette::check {
namespace {

using Kind = Fault::Kind;

Kind kind_of(Cause::Code code) {
  using enum Cause::Code;
  if (code == kHiddenState) return Kind::kHiddenState;
  if (code == kOverlap) return Kind::kOverlap;
  return code == kEndless || code == kOutOfAllowance ? Kind::kRunaway : Kind::kError;
}

/// Every unit of a random position has a digit in its id.
Names without_numbers(const std::string& message) {
  Names words = split(message, ' ');
  std::erase_if(
      words, [](const std::string& word) { return word.find_first_of("0123456789") != std::string::npos; });
  return words;
}

}  // namespace

std::optional<Fault> fault_of(const InputError& error) {
  const auto [place, cause] = diagnostic_of(error);
  if (place.source.starts_with("--choose")) return std::nullopt;
  const bool in_script = place.source.ends_with(".lua");
  return Fault{.kind = kind_of(cause.code),
               .message = error.what(),
               .file = in_script ? printable(place.source) : "",
               .line = in_script ? place.line : 0,
               .dear = cause.code == Cause::Code::kOutOfAllowance};
}

Fault late_refusal(const Refusal& refusal) {
  return {Kind::kLateRefusal,
          fmt::format("some dice make the action illegal, so it has no odds: {}", printable(refusal.what()))};
}

Fault endless_step(const Step& step, size_t steps) {
  const std::string& rule = step.rule().empty() ? step.parts().front().rule() : step.rule();
  const size_t colon = rule.find(':');
  return {
      Kind::kRunaway,
      printable(fmt::format("{}: the ruling has not ended after {} steps; does '{}' queue itself for ever?",
                            rule.substr(0, colon), steps, rule.substr(colon + 1))),
      rule.substr(0, colon)};
}

bool is_same(const Fault& a, const Fault& b) {
  // A position that has been written and read again may spell a file's folder differently.
  const auto name = [](const Fault& fault) { return std::filesystem::path(fault.file).filename(); };
  if (a.kind != b.kind || name(a) != name(b) || a.line != b.line) return false;
  return a.line > 0 || a.kind == Kind::kOverlap || without_numbers(a.message) == without_numbers(b.message);
}

}  // namespace vedette::check
