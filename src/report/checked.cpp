#include "report/checked.hpp"

#include <fmt/core.h>

namespace vedette {

std::string Fault::command(const std::string& path) const {
  std::string text = seed ? fmt::format("vedette rule {} --seed {}", path, *seed) : "vedette odds " + path;
  if (kind == Kind::kNextPosition) text += " --out next.toml";
  for (const StandingOrder& order : setup ? setup->orders : std::vector<StandingOrder>()) {
    text += fmt::format(" --choose '{}{}{}={}'", order.unit, order.unit.empty() ? "" : ".", order.decision,
                        order.choice);
  }
  return text;
}

}  // namespace vedette
