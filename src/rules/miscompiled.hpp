#pragma once

struct lua_State;

namespace vedette {

/// Lua before 5.4.8, which is all that Debian 12 has, compiles `outer[a == b]` wrongly when `outer` is a
/// local of an enclosing function. If the chunk on top of the stack has that form, this puts a mended one in
/// its place. With a later Lua it does nothing.
void mend_indexing_by_comparison(lua_State* lua);

}  // namespace vedette
