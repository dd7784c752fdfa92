#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// No position that we read may be larger.
constexpr size_t kMostFileBytes = size_t{8} << 20U;
constexpr size_t kMostRecordBytes = size_t{64} << 20U;

/// Throws InputError, with the cause, if the file cannot be read.
std::string read_file(const std::string& path, size_t most_bytes = kMostFileBytes);

/// Replaces a file whole or not at all. A device or a pipe, such as /dev/stdout, is written to as it is.
/// Throws InputError with the cause.
void write_file(const std::string& path, std::string_view text);

/// Throws as `write_file` would, as far as can be told beforehand. It leaves nothing changed.
void check_writable(const std::string& path);

/// Whether they are one file, or would be once it was written, however each is spelt or linked.
bool same_file(const std::string& a, const std::string& b);

}  // namespace vedette
