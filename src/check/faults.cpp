#include "check/faults.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "base/lists.hpp"

namespace vedette::check {
namespace {

using Kind = Fault::Kind;

bool says(std::string_view message, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](auto phrase) { return message.find(phrase) != std::string::npos; });
}

Kind kind_of(const Fault& fault) {
  if (says(fault.message, {"keeps state of its own"})) return Kind::kHiddenState;
  if (says(fault.message, {"the step leaves"})) return Kind::kOverlap;
  const bool endless =
      says(fault.message, {"never to end", "too many steps", "too many effects", "stack overflow"});
  return endless || is_dear(fault) ? Kind::kRunaway : Kind::kError;
}

/// From a message that opens with "FILE.lua:LINE:", or with only the file.
Fault placed(Fault fault) {
  constexpr std::string_view kMark = ".lua:";
  const std::string_view message = fault.message;
  const size_t mark = message.find(kMark);
  if (mark == std::string::npos) return fault;
  const std::string_view rest = message.substr(mark + kMark.size());
  fault.file = message.substr(0, mark + kMark.size() - 1);
  std::from_chars(rest.data(), rest.data() + rest.size(), fault.line);
  return fault;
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
  Fault fault{.message = error.what()};
  if (fault.message.starts_with("--choose")) return std::nullopt;
  fault.kind = kind_of(fault);
  return placed(std::move(fault));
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

bool is_dear(const Fault& fault) { return says(fault.message, {"stopped after", "stopped at"}); }

}  // namespace vedette::check
