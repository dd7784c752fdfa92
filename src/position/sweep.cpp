#include "position/sweep.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "position/decimal.hpp"
#include "position/overrides.hpp"

namespace vedette {
namespace {

constexpr std::string_view kForm = "KEY=A..B or KEY=A..B:STEP, such as legion.strength=4..12:2";
constexpr int kDecimals = 6;
constexpr double kFinest = 1e-6;
constexpr double kSlack = 1e-9;

/// A number or a fraction. Any measure that follows it is the whole sweep's.
double read_number(std::string_view text, Sweep& sweep, const Place& place) {
  constexpr double kLargest = 1e9;
  const size_t digits = text.find_last_of("0123456789") + 1;
  const Names parts = split(text.substr(0, digits), '/');
  const std::optional<double> above = read_decimal(parts.front(), place);
  const std::optional<double> below = parts.size() == 2 ? to_number(parts.back()) : 1;
  if (parts.size() > 2 || !above || !below || *below == 0 || std::abs(*above / *below) > kLargest)
    place.fail(fmt::format("expected a number, a fraction or a length, not '{}'", text));
  if (const std::string_view measure = trimmed(text.substr(digits)); !measure.empty()) {
    if (!sweep.measure.empty() && sweep.measure != measure)
      place.fail(fmt::format("use one measure throughout, not both '{}' and '{}'", sweep.measure, measure));
    sweep.measure = measure;
  }
  return *above / *below;
}

/// The least of 1, 2 or 5 times a power of ten that spans the range in a dozen steps. Between whole numbers
/// it is whole.
double round_step(double from, double to) {
  constexpr double kMostSteps = 12;
  const bool whole = from == std::round(from) && to == std::round(to);
  for (double power = whole ? 1 : kFinest;; power *= 10) {
    for (const double multiple : {1, 2, 5}) {
      if ((to - from) / (multiple * power) <= kMostSteps + kSlack) return multiple * power;
    }
  }
}

}  // namespace

Sweep Sweep::parse(const std::string& text) {
  constexpr int kMostValues = 101;
  const Assignment flag = Assignment::of("--sweep", text, kForm);
  const Place& place = flag.place;
  const Names parts = split(flag.value, ':');
  const std::string_view range = parts.front();
  const size_t dots = range.find("..");
  if (parts.size() > 2 || dots == std::string::npos || range.find("...") != std::string::npos)
    place.fail(fmt::format("expected {}", kForm));

  Sweep sweep{.key = flag.key};
  const double from = read_number(trimmed(range.substr(0, dots)), sweep, place);
  const double to = read_number(trimmed(range.substr(dots + 2)), sweep, place);
  if (to - from < kFinest) place.fail("the range must run from a lower value to a higher");
  const double step = parts.size() == 2 ? read_number(parts.back(), sweep, place) : round_step(from, to);
  if (step < kFinest) place.fail(fmt::format("the step must be {} or more", tidy(kFinest, kDecimals)));
  // The last step may be short, so that both ends are always played.
  const double steps = std::ceil((to - from - kFinest / 2) / step);
  if (steps >= kMostValues)
    place.fail(
        fmt::format("that is {} values, and the most is {}; take a longer step", steps + 1, kMostValues));
  for (int i = 0; i <= steps; ++i)
    sweep.values.push_back(to_number(tidy(std::min(to, from + i * step), kDecimals)).value());
  return sweep;
}

std::string Sweep::written(double value) const { return tidy(value, kDecimals) + measure; }

}  // namespace vedette
