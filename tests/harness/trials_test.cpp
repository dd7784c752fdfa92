// Every shipped rule, alone and in mixes, on random positions.
// VEDETTE_DEPTH multiplies the number of trials, and VEDETTE_SEED gives other ones.

#include <cstdlib>

#include "base/lists.hpp"
#include "check/search.hpp"
#include "harness/shipped.hpp"

namespace vedette::testing {
namespace {

uint64_t setting(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? std::stoull(value) : 1;
}

Names all_mechanics() {
  Names names = shipped("mechanics");
  for (const std::string& name : shipped("other_mechanics")) names.push_back(name);
  // A turn sequence runs only in a battle, which tests/battles plays.
  std::erase(names, "plain-turn");
  return names;
}

/// A mechanic for rare cases gets more trials, until one reaches it.
Checked expect_no_fault(const check::Mix& mix, uint64_t seed, size_t trials) {
  constexpr size_t kMostTrials = 200;
  const auto missed = [](const Reach& reach) { return reach.reached == 0; };
  Checked checked = check::search(mix, seed, trials);
  while (checked.faults.empty() && std::ranges::any_of(checked.reach, missed) && trials < kMostTrials) {
    checked = check::search(mix, ++seed, trials *= 2);
  }
  checked.name = mix.rules + " with " + join(mix.use, ", ");
  EXPECT_TRUE(checked.faults.empty()) << check_text(checked, {}, {});
  return checked;
}

void expect_sound(const check::Mix& mix, size_t trials) {
  const uint64_t seed = setting("VEDETTE_SEED") * 1000 + Value(join(mix.use, "")).hash() % 1000;
  const Checked checked = expect_no_fault(mix, seed, trials * setting("VEDETTE_DEPTH"));
  if (!checked.faults.empty()) return;
  EXPECT_GT(checked.reach.front().reached, 0U);
  EXPECT_GT(checked.exact, 0U) << "no odds were compared with play";
  for (const std::string& warning : checked.warnings) {
    EXPECT_THAT(warning, ::testing::HasSubstr("never changed a ruling"));
  }
}

class Mechanic : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Shipped, Mechanic, ::testing::ValuesIn(all_mechanics()), name_for_test);

TEST_P(Mechanic, IsSoundInHouse) { expect_sound({"house", {GetParam()}}, 4); }

class Rules : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Shipped, Rules, ::testing::ValuesIn(shipped("books")), name_for_test);

TEST_P(Rules, AreSoundAlone) { expect_sound({GetParam(), {}}, 8); }

Names random_use(check::RandomPicker& picker) {
  Names left = shipped("mechanics");
  Names use;
  for (int i = picker.between(2, 4); i > 0; --i) std::erase(left, use.emplace_back(picker.one_of(left)));
  return use;
}

/// A mix that cannot work must be refused with the name of a mechanic in it.
bool can_work(const check::Mix& mix) {
  try {
    return check::LoadedMix(mix).described().size() > mix.use.size();
  } catch (const InputError& error) {
    const std::string message = error.what();
    const auto named = [&](const std::string& name) { return message.find(name) != std::string::npos; };
    EXPECT_TRUE(std::ranges::any_of(mix.use, named)) << join(mix.use, ", ") << ": " << message;
    EXPECT_THAT(message, ::testing::Not(::testing::HasSubstr(".lua:")));
    return false;
  }
}

TEST_P(Rules, AreSoundWithRandomMixes) {
  const uint64_t wanted = (GetParam() == "house" ? 12 : 4) * setting("VEDETTE_DEPTH");
  check::RandomPicker picker(setting("VEDETTE_SEED"), Value(GetParam()).hash());
  size_t mechanics = 0;
  size_t reached = 0;
  for (uint64_t run = 0, refused = 0; run < wanted;) {
    const check::Mix mix{GetParam(), random_use(picker)};
    if (!can_work(mix)) {
      ASSERT_LT(++refused, 5 * wanted) << "too few mixes can work";
      continue;
    }
    ++run;
    Checked checked = check::search(mix, picker.between(1, 999'999), 4);
    checked.name = mix.rules + " with " + join(mix.use, ", ");
    EXPECT_TRUE(checked.faults.empty()) << check_text(checked, {}, {});
    mechanics += mix.use.size();
    for (const Reach& reach : checked.reach) reached += reach.reached > 0 ? 1 : 0;
  }
  EXPECT_GE(2 * reached, mechanics) << "the trials reach too few of the mechanics in their mixes";
}

}  // namespace
}  // namespace vedette::testing
