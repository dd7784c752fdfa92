#pragma once

#include <lua.hpp>

/// A metatable is the script's own table, as in Lua, so what is added to it later takes effect. Some fields
/// are refused: they would run code at no fixed time, or make the library loop where it cannot be stopped.
namespace vedette {

/// For `setmetatable`. Throws RuleError if the table at a positive index has such a field, and otherwise
/// notes it, to be looked at again.
void admit_metatable(lua_State* lua, int index);
/// Throws RuleError, with the line that set it, if a noted metatable has gained such a field since.
void check_noted_metatables(lua_State* lua);
/// Any later change is to a table that outlived its call, which the check for hidden state finds.
void forget_noted_metatables(lua_State* lua);

/// For a library function that loops over the list that is its first argument. Each item may lie at the end
/// of a long chain of `__index`, so a list that has a metatable is swapped for a stand-in that polls the
/// allowance. Throws RuleError if it has a `__len`, which would set the length of the loop.
void guard_list_argument(lua_State* lua);

}  // namespace vedette
