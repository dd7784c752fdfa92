#pragma once

#include "rules/interpreter.hpp"

/// Finding and loading Lua files: the shipped ones, those that the user names, and their own modules.
namespace vedette {

/// In the registry: what each file that has been loaded returned.
inline constexpr const char* kModules = "modules";
/// In the registry: the globals of rules/core and rules/umpire, which alone see `engine`.
inline constexpr const char* kCoreGlobals = "core globals";

/// Of the shipped files whose text holds that, or of them all.
Names shipped_modules(std::string_view holding = {});
/// Whether names that begin with it are those of shipped modules.
bool is_shipped_folder(std::string_view folder);

/// Makes the interpreter keep to any files that have been supplied in place of the disk.
void keep_supplied_files(lua_State* lua);

/// Pushes what a module returns, loading it if need be. One that is not shipped is sought in the folder that
/// has the name of the user's file: `my-game.lua` may require "my-game.troops", and no other file of theirs.
void push_module(lua_State* lua, const std::string& name);
/// Likewise for a file that the user has named.
void push_named_file(lua_State* lua, const std::string& path);

/// The path of the file that is loading, less the folder that a user's files happen to be in.
std::string portable_path_of_loading(lua_State* lua);

}  // namespace vedette
