#include "properties/cases.hpp"

#include <algorithm>
#include <filesystem>

#include "chance/seeded.hpp"
#include "check/exam.hpp"
#include "check/random_action.hpp"
#include "check/random_position.hpp"
#include "position/position_file.hpp"
#include "system/files.hpp"

namespace vedette::testing {
namespace {

constexpr uint64_t kFewestPositions = 20;
constexpr uint64_t kMostPositions = 200;
const std::filesystem::path kExamples = VEDETTE_SOURCE_DIR "/examples";

std::vector<Source> sources() {
  std::vector<Source> all;
  for (const auto& file : std::filesystem::directory_iterator(kExamples)) {
    if (file.path().extension() == ".toml") all.push_back({file.path().filename()});
  }
  for (const char* book : {"house", "elements", "little-wars", "horse-and-musket"}) all.push_back({book});
  std::ranges::sort(all, {}, &Source::name);
  return all;
}

std::string test_name(const ::testing::TestParamInfo<Source>& info) {
  std::string name = info.param.random() ? "random_" + info.param.name : info.param.name;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

/// Nothing if no legal fight turns up.
std::optional<Setup> random_fight(const check::LoadedMix& loaded_mix, uint64_t seed) {
  check::RandomPicker picker(seed);
  Setup setup = loaded_mix.read(check::random_position(loaded_mix, picker));
  for (const char* verb :
       {picker.one_of({"melee", "shoot", "charge"}), "melee", "charge", "melee", "shoot"}) {
    setup.action = check::random_action(verb, loaded_mix, setup.state.table, picker).with("rounds", {});
    const check::Run run = check::run(setup, seed);
    if (run.end != check::Run::End::kRefused && !run.opened.pending.empty()) return setup;
  }
  return std::nullopt;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Over, Property, ::testing::ValuesIn(sources()), test_name);

void Property::for_each_position(int least, const Check& check) {
  const Source& source = GetParam();
  if (!source.random()) {
    const std::string path = kExamples / source.name;
    check(read_position(read_file(path), path, {}));
    return;
  }
  const vedette::check::LoadedMix loaded_mix({source.name, {}});
  int telling = 0;
  for (uint64_t seed = 1; seed <= kMostPositions && !HasFailure(); ++seed) {
    if (seed > kFewestPositions && telling >= least) break;
    const auto setup = random_fight(loaded_mix, seed);
    if (!setup) continue;
    SCOPED_TRACE(write_position(*setup, {}));
    EXPECT_NO_THROW(telling += check(*setup) ? 1 : 0);
  }
  EXPECT_GE(telling, least);
}

std::optional<State> opened(const Setup& setup) {
  try {
    return setup.umpire().open(setup.state, setup.action);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

State ruled(const Setup& setup, State state, uint64_t seed) {
  SeededDice dice(seed);
  EXPECT_TRUE(setup.umpire().play_out(state, dice));
  return state;
}

}  // namespace vedette::testing
