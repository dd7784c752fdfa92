#pragma once

#include <map>
#include <string>
#include <vector>

#include <gmpxx.h>

/// Ways to show a chance.
namespace vedette::text {

/// To one decimal. Only the impossible is "0%", and only the certain "100%".
std::string percentage(const mpq_class& chance);

/// Empty if it is too long to read.
std::string short_fraction(const mpq_class& chance);

/// 24 columns for a certainty, and at least a sliver for anything possible.
std::string bar(const mpq_class& chance);

/// The chance of a count from `least` to `most`.
struct Band {
  int least = 0;
  int most = 0;
  mpq_class chance;
};

/// Highest first: each count apart if there are few, or else in bands of one width. Zero always stands apart.
std::vector<Band> condensed(const std::map<int, mpq_class>& chances);

/// Among the outcomes given, whose chances need not sum to 1. There must be some.
double mean(const std::map<int, mpq_class>& chances);

}  // namespace vedette::text
