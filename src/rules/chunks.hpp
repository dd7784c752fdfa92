#pragma once

#include <string>

#include "rules/embedded.hpp"

struct lua_State;

namespace vedette {

/// Of the function on top of the stack, with the names and lines that errors need.
std::string bytecode_of(lua_State* lua);
/// Only for what `bytecode_of` gave in this process: bytecode from elsewhere can break out of any sandbox.
void push_bytecode(lua_State* lua, const std::string& bytecode);

/// Pushes a shipped file as a function. Compiling is most of the cost of making a rulebook, so a process
/// compiles each file once.
void push_shipped_chunk(lua_State* lua, const EmbeddedFile& file);

}  // namespace vedette
