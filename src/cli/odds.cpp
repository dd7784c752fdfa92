#include "cli/commands.hpp"
#include "cli/delivery.hpp"
#include "cli/flags.hpp"

namespace vedette::cli {
namespace {

constexpr const char* kExamples = R"(  vedette odds fight.toml
  vedette odds fight.toml --rules house --use pool --set pool.hit_on=4
  vedette odds fight.toml --set legion.strength=6 --json)";

struct Request {
  std::string file;
  Settings settings;
  Sampling sampling;
  Delivery delivery;
};

Status run(const Request& request) {
  const TextFile file = TextFile::read(request.file);
  check_outputs({request.delivery.picture()}, inputs_of(file, request.settings));
  const Position position = load_position(file, request.settings);
  return unless_illegal(request.delivery,
                        [&] { deliver(position.odds(request.sampling), request.delivery); });
}

}  // namespace

Command odds_command() {
  const auto request = std::make_shared<Request>();
  return {.name = "odds",
          .summary = "Give the exact odds of all that can follow",
          .examples = kExamples,
          .flags = position_flags(request->file, request->settings) + delivery_flags(request->delivery) +
                   sampling_flags(request->sampling),
          .run = [request] { return run(*request); }};
}

}  // namespace vedette::cli
