#pragma once

#include <string>
#include <string_view>

/// What to tell a writer who reaches for a part of Lua's library that rules do without.
namespace vedette {

/// Such as "rules have no next: loop with pairs". Empty if Lua has no such global either.
std::string advice_on_global(std::string_view name);

/// The same, if the message is Lua's for calling such a function as `string.match`. Those stay nil, so that a
/// script can ask whether they are there.
std::string advice_on_error(std::string_view message);

}  // namespace vedette
