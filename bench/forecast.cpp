// Works out one position's odds, once, for bench/odds.py. Prints the processor seconds that they took after
// the rules were loaded, and then the odds as JSON.

#include <ctime>

#include <fmt/core.h>

#include "position/position_file.hpp"
#include "report/json.hpp"
#include "system/files.hpp"

namespace vedette {
namespace {

/// The first step that a rulebook runs takes stock of its scripts. An empty table warms nothing else.
void finish_loading(const Setup& setup) {
  const State empty{.table = {.ground = std::make_shared<const Ground>(*setup.state.table.ground)}};
  static_cast<void>(setup.umpire().open(empty, Record().with("do", "melee")));
}

/// Code is paged in and linked when it is first run. As on Icepool's side, a small problem that is none of
/// the benchmark's does that. It has a rulebook of its own, so nothing that it works out is kept.
void finish_starting() {
  const std::string position = R"(
    rules = "house"
    action = { do = "melee" }
    unit = [
      { id = "a", side = "red", type = "spears", strength = 1, at = [300, 300] },
      { id = "b", side = "blue", type = "spears", strength = 1, against = "a" },
    ])";
  const Setup setup = read_position(position, "start.toml", {});
  const Umpire umpire = setup.umpire();
  forecast(umpire, umpire.open(setup.state, setup.action));
}

void time_odds(const std::string& path) {
  const Setup setup = read_position(read_file(path), path, {});
  finish_loading(setup);
  finish_starting();
  const Umpire umpire = setup.umpire();
  Foreseen foreseen;

  const std::clock_t start = std::clock();
  foreseen.opened = umpire.open(setup.state, setup.action);
  foreseen.forecast = forecast(umpire, foreseen.opened);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

  fmt::print("{}\n{}", seconds, odds_json(setup, foreseen));
}

}  // namespace
}  // namespace vedette

int main(int count, char** arguments) try {
  if (count != 2) throw std::invalid_argument("usage: forecast_bench POSITION");
  vedette::time_odds(arguments[1]);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
