#pragma once

#include <string>
#include <string_view>

#include "base/place.hpp"

namespace vedette {

/// The text of a file saved as UTF-8, UTF-16 or Windows-1252, in UTF-8 and without any byte-order mark.
/// It fails, naming the line of `file`, rather than garble text that is in none of them.
std::string as_utf8(std::string_view bytes, const std::string& file);

/// JSON cannot hold bytes, so they travel as text with a character from U+0000 to U+00FF for each.
std::string bytes_spelt_by(std::string_view text, const Place& place);

}  // namespace vedette
