#pragma once

#include "record/results.hpp"
#include "vedette/vedette.hpp"

/// The three ways to take a position's action: play it, foresee it or draw it.
namespace vedette {

/// Throws IllegalAction, with the ledger as far as the refusal.
[[noreturn]] void refuse(const Setup& setup, const Ledger& ledger, const Refusal& refusal);

/// Both throw IllegalAction if the rules forbid the action.
Played play(const Setup& setup, const Dice& dice);
Foreseen foresee(const Setup& setup, const Sampling& sampling);

/// The position with what is known before any die. An illegal action is drawn as far as its refusal.
std::string sketch(const Setup& setup);

/// The position that a ruling leaves, ready for the default action.
Setup carried_forward(Setup setup, const State& after);

}  // namespace vedette
