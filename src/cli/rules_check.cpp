#include <filesystem>

#include "cli/commands.hpp"
#include "cli/delivery.hpp"
#include "cli/flags.hpp"
#include "vedette/check.hpp"

namespace vedette::cli {
namespace {

constexpr const char* kExamples = R"(  vedette rules check my-rule.lua
  vedette rules check my-rule.lua --rules elements -n 500
  vedette rules check my-book.lua --save faults)";

constexpr uint64_t kMostTrials = 1'000'000;

struct Request {
  std::string rule;
  Checking checking;
  bool json = false;
  std::string folder;
};

/// A folder that is not there yet is made in the nearest that is.
void check_may_save_in(std::filesystem::path folder) {
  std::error_code ignored;
  while (folder.has_relative_path() && !std::filesystem::exists(folder, ignored))
    folder = folder.parent_path();
  check_writable(folder / "fault.toml");
}

Status run(const Request& request) {
  if (!request.folder.empty()) check_may_save_in(request.folder);
  const Check check(request.rule, request.checking);
  tell_warnings(check.warnings());
  print(request.json ? check.json(request.folder) : check.text(output_style(), request.folder));
  for (const TextFile& position : check.positions(request.folder)) {
    // If this fails, so does the writing, which gives the cause.
    std::error_code ignored;
    std::filesystem::create_directories(request.folder, ignored);
    check_outputs({{"--save", "a fault's position", position.path}},
                  {{"the rule", request.rule}, {"the rulebook", request.checking.rules}});
    write_file(position.path, position.text);
  }
  return check.sound() ? kSuccess : kBadInput;
}

}  // namespace

Command rules_check_command() {
  const auto request = std::make_shared<Request>();
  Checking& checking = request->checking;
  return {
      .name = "check",
      .summary = "Try a rule on random positions, for errors, hidden state and runaway loops",
      .examples = kExamples,
      .flags = {argument("FILE", request->rule, "A mechanic or a rulebook: a .lua file, a name or an id")
                    .taking(Takes::kRule),
                text_flag("--rules", "BOOK", checking.rules, "Try a mechanic in this rulebook, not house")
                    .taking(Takes::kBook),
                number_flag(
                    "-n", 1, kMostTrials, [&checking](uint64_t trials) { checking.trials = trials; },
                    "How many positions to try (40)"),
                seed_flag([&checking](uint64_t seed) { checking.seed = seed; }, "Try other positions (1)"),
                text_flag("--save", "FOLDER", request->folder, "Write the position of each fault there")
                    .taking(Takes::kFolder),
                json_flag(request->json)},
      .run = [request] { return run(*request); }};
}

}  // namespace vedette::cli
