#pragma once

#include <nlohmann/json.hpp>

namespace vedette::json {

using Json = nlohmann::ordered_json;

/// Indented ASCII, so it is safe on a terminal.
inline std::string document(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

/// On one line, for a program to read.
inline std::string message(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace vedette::json
