#include "rules/left_out.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/words.hpp"

namespace vedette {
namespace {

struct LeftOut {
  std::string library;  ///< empty for globals
  Names names;
  std::string advice;
};

const std::vector<LeftOut>& all_left_out() {
  static const std::vector<LeftOut> all{
      {"", {"next"}, "loop with pairs"},
      {"", {"print", "warn"}, "write with ledger.note"},
      {"", {"xpcall"}, "use pcall"},
      {"", {"unpack"}, "use table.unpack"},
      {"",
       {"rawget", "rawset", "rawequal", "rawlen"},
       "keep the values in a second table, with no metatable"},
      {"", {"getmetatable"}, "keep the metatable in a local, or in a field of the table"},
      {"", {"load", "loadfile", "dofile", "package"}, "load shipped modules with require"},
      {"", {"coroutine"}, "carry on later with game.queue"},
      {"", {"utf8"}, "use whole names, since sub and # count bytes and not letters"},
      {"", {"io", "os", "debug", "collectgarbage", "_G"}, "they run in a sandbox"},
      {"string",
       {"match", "gmatch", "gsub"},
       "there are no patterns, so use find(text, 1, true), sub and =="},
      {"string", {"pack", "unpack", "packsize", "dump"}, "keep plain values in a table"},
      {"table", {"move"}, "copy the items in a loop"},
      {"math", {"random", "randomseed"}, "roll with dice, so that the odds can be worked out"},
      {"math",
       {"sin", "cos", "tan", "asin", "acos", "atan", "exp", "log"},
       "its last digits would differ between machines; measure with the units' methods and ground"},
      {"math", {"deg", "rad"}, "all angles are in degrees"},
      {"math", {"ult"}, "compare with <"},
  };
  return all;
}

std::string advice_on_name(std::string_view name, bool global) {
  for (const auto& [library, names, advice] : all_left_out()) {
    if (library.empty() == global && std::ranges::find(names, name) != names.end())
      return fmt::format("rules have no {}{}{}: {}", library, global ? "" : ".", name, advice);
  }
  return {};
}

}  // namespace

std::string advice_on_global(std::string_view name) { return advice_on_name(name, true); }

std::string advice_on_error(std::string_view message) {
  if (message.find("attempt to call a nil value (") == std::string_view::npos || !message.ends_with("')"))
    return {};
  message.remove_suffix(2);
  return advice_on_name(message.substr(message.rfind('\'') + 1), false);
}

}  // namespace vedette
