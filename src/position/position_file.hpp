#pragma once

#include <string>

#include "position/node.hpp"
#include "position/setup.hpp"
#include "vedette/vedette.hpp"

namespace vedette {

/// Reads the text of a position file. `file` stands for it in messages, and Lua files are sought beside it.
Setup read_position(const std::string& text, const std::string& file, const Settings& settings);
/// Likewise, from a document that has been parsed already. Given the `book` of a position with the same
/// rules, options and grid, it loads no other.
Setup read_position(Node document, const std::string& file, const Settings& settings,
                    std::shared_ptr<Book> book = {});
/// Likewise, of a table that is still being set up, and may have no units.
Setup read_draft(Node document, const std::string& file, const Settings& settings,
                 std::shared_ptr<Book> book = {});

/// The text of a file that, kept at `path`, reads back as the same state (fates aside), rules and action.
std::string write_position(const Setup& setup, const std::string& path);

}  // namespace vedette
