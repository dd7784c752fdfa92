// The memory allowance counts what one piece of work holds, and nothing else in the process.

#include <thread>

#include <gmock/gmock.h>

#include "base/memory_account.hpp"
#include "game/shared_allowance.hpp"
#include "sandbox/script.hpp"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;

std::exception_ptr full() { return std::make_exception_ptr(InputError("the account is full")); }

/// While it lasts, this thread's rules have an allowance of 16 MB.
class SmallAllowance {
 public:
  SmallAllowance() { SharedAllowance::limit_memory(size_t{16} << 20U, full()); }

 private:
  SharedAllowance shared_{SharedAllowance::Kind::kTask};
};

TEST(Memory, AChargeLastsAsLongAsItsHolderAndACopyPaysAgain) {
  const MemoryAccount account(100, full());
  {
    Charge first(60);
    EXPECT_THROW(Charge{first}, InputError);
    const Charge moved = std::move(first);
    EXPECT_THROW(Charge(41), InputError);
  }
  for (int time = 0; time < 3; ++time) EXPECT_NO_THROW(Charge(100));
}

TEST(Memory, AnotherThreadIsNotCharged) {
  const MemoryAccount account(100, full());
  std::jthread([] { EXPECT_NO_THROW(Charge(1000)); }).join();
}

TEST(Memory, WhatTheHostTakesMeanwhileDoesNotStopARule) {
  const std::string work = " for _ = 1, 20000000 do end ";
  const Script script(work + "local blow = dice.d6(a)" + work + "b:lose(blow)");
  std::vector<char> hoard;
  const auto roll = [&](const std::string& /*prompt*/) {
    std::jthread([&] { hoard.assign(size_t{1} << 30U, 'x'); }).join();
    return "3";
  };
  EXPECT_EQ(position(Script::kPosition, script.settings()).rule({.ask = roll}).units()[1].strength, 1);
  EXPECT_EQ(hoard.back(), 'x');
}

TEST(Memory, WhatHasBeenLetGoDoesNotCount) {
  // 250 notes of 100 KB, each in the place of the last.
  const Script script(
      "game.queue(again, { n = 0 })",
      "local again again = step('again', function(it) game.remember('n', ('x'):rep(100000) .. it.n) "
      "if it.n < 250 then game.queue(again, { n = it.n + 1 }) else ledger.note('done') end end)");
  const SmallAllowance small;
  EXPECT_THAT(ledger_text(script.rule()), HasSubstr("done"));
}

TEST(Memory, OddsAreChargedForWhatTheyKeepOfEveryRun) {
  for (const std::string kept :
       {"game.remember('n', text)", "a:set('n', { text })", "game.queue(idle, { text })",
        "for i = 1, 9 do game.recall(text:sub(-9000) .. i) end",
        "for i = 1, 9 do a:condition(text:sub(-9000) .. i) end"}) {
    // No run holds more than 100 KB, and there are 1,000 of them.
    const Script script("local text = ('x'):rep(100000) .. dice.sum({ sides = 1000 }) " + kept,
                        "local idle = step('idle', function() end)");
    const SmallAllowance small;
    EXPECT_EQ(script.error(), "the account is full") << kept;
  }
}

TEST(Memory, TheLedgerAndTheDecisionsAreCharged) {
  for (const std::string body : {"for _ = 1, 20000 do ledger.note(('x'):rep(1900)) end",
                                 "local all = {} for i = 1, 100 do all[i] = ('x'):rep(9000) end "
                                 "for i = 1, 40 do game.decide(a, 'n' .. i, all) end"}) {
    const Script script(body);
    const SmallAllowance small;
    EXPECT_EQ(error_of([&] { (void)script.rule(); }), "the account is full") << body;
  }
}

}  // namespace
}  // namespace vedette::testing
