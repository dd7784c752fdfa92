#pragma once

#include "tabletop/contents.hpp"
#include "vedette/tabletop.hpp"

/// The JSON of docs/http-api.md, and that in which a table is kept.
namespace vedette::tabletop {

std::string summary_of(const Contents& contents);
std::string view_of(const Contents& contents, size_t since);
std::string answer_of(const Contents& contents, const Node& question, const std::atomic<bool>* cancel);

std::string stored(const Contents& contents);
TablePieces pieces_of(const Contents& contents, size_t kept);
Contents restored(const TextFile& head, const Names& actions);

}  // namespace vedette::tabletop
