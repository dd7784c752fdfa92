#pragma once

#include "record/results.hpp"

/// The JSON that docs/commands.md describes. It is ASCII, so it is safe on a terminal. Lengths are in mm.
namespace vedette {

std::string ruling_json(const Setup& setup, const Played& played);
std::string odds_json(const Setup& setup, const Foreseen& foreseen);
std::string refusal_json(const Setup& setup, const Ledger& ledger, const std::string& reason);

}  // namespace vedette
