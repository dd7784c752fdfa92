#pragma once

#include "rules/lua_values.hpp"

/// Refuses, while the script's line is known, what a record or a position could not give back as it was.
/// Each throws RuleError.
namespace vedette {

/// Of a card or a choice. A record has none with an empty name.
void check_answer_name(std::string_view name, std::string_view what);
/// `known` are the conditions that the rules declare, to which a position's spellings are brought.
void check_condition_name(std::string_view name, const Names& known);
void check_note(std::string_view name, const Value& value);
/// All the text in a mechanic's or a rulebook's definition, at a positive index.
void check_declared_text(lua_State* lua, int definition);

}  // namespace vedette
