#pragma once

#include <optional>
#include <string_view>

#include "base/place.hpp"

namespace vedette {

/// The whole text as a number, with a decimal point or a decimal comma; nothing if it is not one.
std::optional<double> to_decimal(std::string_view text);
/// Likewise, but it fails on such as "1,200", where the comma may as well part the thousands.
std::optional<double> read_decimal(std::string_view text, const Place& place);

/// Fails if the text is a number with one of the `marks`, which may be decimal or may part the thousands.
void refuse_if_grouped(std::string_view text, std::string_view marks, const Place& place);

}  // namespace vedette
