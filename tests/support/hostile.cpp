#include "support/hostile.hpp"

namespace vedette::testing {
namespace {

const std::string kTime = "stopped after 1 s";
const std::string kVast = "local vast = ('x'):rep(1000000):rep(20) ";

/// A step that does something and then queues itself.
std::string step_that(const std::string& does) {
  return "local again again = step('again', function(it) " + does +
         " game.queue(again, { n = it.n + 1 }) end)";
}
const std::string kBegin = "game.queue(again, { n = 0 })";

/// Has `it` with a metatable `meta`, to which fields are added too late for setmetatable to see them.
const std::string kLate = "local meta = {} local it = setmetatable({}, meta) ";

/// Lua takes quadratic time to compile a chain of these.
std::string chain_of(const std::string& link) {
  constexpr int kLinks = 100'000;
  std::string chain;
  for (int i = 0; i < kLinks; ++i) chain += link;
  return chain;
}

}  // namespace

const std::vector<Hostile>& hostile_scripts() {
  static const std::vector<Hostile> scripts{
      {"Loop", "while true do end", kTime},
      {"LoopWhileLoading", "", kTime, "while true do end"},
      {"LoopOfTailCalls", "local function f() return f() end f()", kTime},
      {"LoopUnderPcall", "while true do pcall(function() while true do end end) end", kTime},
      {"LoopInAComparison", "table.sort({ 2, 1 }, function() while true do end end)", kTime},
      {"LoopInAMessage", "error(setmetatable({}, { __tostring = function() while true do end end }))",
       "an error with no message"},
      {"LoopInAFinaliser", "setmetatable({}, { __gc = function() while true do end end })",
       "cannot have __gc"},
      {"LoopOnClosing", "local it <close> = setmetatable({}, { __close = function() while true do end end })",
       "cannot have __close"},
      {"LoopOnClosingAddedLate",
       kLate + "meta.__close = function() while true do end end "
               "local function f(n) local _ <close> = it return n > 0 and f(n - 1) end f(5000)",
       kTime},
      {"LoopOverALengthAddedLate",
       kLate + "meta.__len = function() return 1 << 60 end table.insert(it, 1, 0)", "cannot have __len"},
      {"LoopThroughAMetamethodAddedLate",
       kLate + "for i = 1, 100000 do it[-i] = i end "
               "meta.__index = pairs table.unpack(it, 1, 900000)",
       kTime},
      {"LoopAlongAChainOfMetatables",
       "local t = {} for _ = 1, 1900 do t = setmetatable({}, { __index = t }) end table.unpack(t, 1, 900000)",
       kTime},
      {"LoopOfTablesToCall", kLate + "meta.__call = it it()", kTime},
      {"SlowToCompileCases", "if a then " + chain_of("elseif a then ") + "end", kTime},
      {"SlowToCompileAlternatives", "local it = a" + chain_of(" or a or b"), kTime},
      {"LoopInAPattern", "string.match(('a'):rep(99), ('a*'):rep(99) .. 'b')", "field 'match'"},
      {"LoopInAPlainSearch", "string.find(('a'):rep(1000000), ('a'):rep(500000) .. 'b')", "at most"},
      {"LoopInAConcatenation", "table.concat(setmetatable({}, { __index = {} }), '', 1, 1 << 60)", "at most"},
      {"LoopThroughAMetamethod", "table.unpack(setmetatable({}, { __index = pairs }), 1, 900000)",
       "function of your own"},
      {"LoopOverVastText", kVast + "local other = vast .. 'y' while vast < other do end", kTime},
      {"SortOfVastTexts", kVast + "local all = {} for i = 1, 100000 do all[i] = vast end table.sort(all)",
       kTime},
      {"VastTextManyTimesOver",
       kVast + "local all = {} for i = 1, 100000 do all[i] = vast end math.max(table.unpack(all))",
       "number expected"},
      {"VastTextHeldManyTimesOver", "local it = all", kTime,
       kVast + "local all = {} for i = 1, 100000 do all[i] = vast end"},
      {"VastName", kVast + "a:condition(vast)", "10000 bytes at most"},
      {"SlowStepsWithoutEnd", kBegin, kTime, step_that("for _ = 1, 1000000 do end")},
      {"MemoryInOneText", "local s = 'x' while true do s = s .. s end", "stopped at 32 MB"},
      {"MemoryInSmallTables", "local list while true do list = { list } end", "stopped at 32 MB"},
      {"MemoryUnderPcall", "local s = 'x' while true do pcall(function() s = s .. s end) end",
       "stopped at 32 MB"},
      {"MemoryHandedToTheEngine",
       "local s = ('x'):rep(900000) for i = 1, 9000 do game.remember('n' .. i, s) end", "stopped at 64 MB"},
      {"MemoryAStepAtATime", kBegin, "stopped at 64 MB",
       step_that("game.remember('n' .. it.n, ('x'):rep(900):rep(1000))")},
      {"MemoryInQueuedSteps", "local s = ('x'):rep(900000) for _ = 1, 9000 do game.queue(again, { s }) end",
       "stopped at 64 MB", step_that("")},
      {"MemoryInTheNamesOfSteps", "", "stopped at 64 MB",
       "local s = ('x'):rep(9000) for i = 1, 900000 do step(s .. i, type) end"},
      {"Recursion", "local function f() return 1 + f() end f()", "stack overflow"},
      {"RecursionThroughPcall", "local function f() assert(pcall(f)) end f()", "stack overflow"},
      {"RecursionThroughSort", "local function f() table.sort({ 2, 1 }, f) end f()", "stack overflow"},
      {"RecursionInAValue", "local t = {} t.t = t game.remember('t', t)", "holds itself"},
      {"RecursionInTheSource", "local t = " + std::string(5000, '{') + std::string(5000, '}'), "overflow"},
      {"Files", "io.open('taken', 'w')", "unknown global 'io'"},
      {"FilesByDofile", "dofile('duel.toml')", "unknown global 'dofile'"},
      {"FilesByRequire", "", "unknown module", "require('../duel')"},
      {"Processes", "os.execute('touch taken')", "unknown global 'os'"},
      {"Libraries", "package.loadlib('libc.so.6', 'abort')", "unknown global 'package'"},
      {"Bytecode", "", "compiled Lua", "\x1bLuaT"},
      {"BytecodeByLoad", "load('\\27LuaT')()", "unknown global 'load'"},
  };
  return scripts;
}

}  // namespace vedette::testing
