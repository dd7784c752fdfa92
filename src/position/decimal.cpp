#include "position/decimal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/words.hpp"

namespace vedette {
namespace {

bool all_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

void refuse_if_grouped(std::string_view text, std::string_view marks, const Place& place) {
  constexpr size_t kGroup = 3;
  text = trimmed(text);
  const size_t at = text.find_first_of(marks);
  if (at == std::string_view::npos) return;
  const std::string_view before = text.substr(0, at);
  const std::string_view after = text.substr(at + 1);
  const std::string_view lead = before.substr(before.starts_with('-') || before.starts_with('+') ? 1 : 0);
  if (lead.empty() || lead.size() > kGroup || lead.starts_with('0') || after.size() != kGroup) return;
  if (!all_digits(lead) || !all_digits(after)) return;
  place.fail(
      fmt::format("'{0}' is ambiguous: write {1}{2} if the '{3}' parts thousands, or {1}{3}{2}0 if it is "
                  "a decimal mark",
                  text, before, after, text[at]));
}

std::optional<double> to_decimal(std::string_view text) {
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  return to_number(pointed);
}

std::optional<double> read_decimal(std::string_view text, const Place& place) {
  refuse_if_grouped(text, ",", place);
  return to_decimal(text);
}

}  // namespace vedette
