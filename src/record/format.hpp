#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"

/// What the reader and the writer of records agree on.
namespace vedette::record {

/// Its keys are sorted, so a record has one checksum however it is laid out.
using Json = nlohmann::json;

constexpr int kFormat = 1;

/// Keys that stand for what JSON lacks. A field whose own name starts with the mark is given a second.
constexpr char kMark = '$';
constexpr const char* kUnitKey = "$unit";
constexpr const char* kItemsKey = "$items";
constexpr const char* kInfinityKey = "$infinity";

/// ASCII on one line.
inline std::string compact(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// Of all but the checksum itself. It shows damage and casual edits, and is no signature.
inline std::string checksum_of(const Json& contents) {
  return fmt::format("{:016x}", mix(0, compact(contents)));
}

}  // namespace vedette::record
