#pragma once

#include "record/results.hpp"
#include "vedette/vedette.hpp"

/// Results as a player reads them at the table.
namespace vedette {

std::string ruling_text(const Setup& setup, const Played& played, const TextStyle& style);
std::string odds_text(const Setup& setup, const Foreseen& foreseen, const TextStyle& style);

}  // namespace vedette
