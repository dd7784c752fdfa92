---@meta

---A base pushed to a place, or pointed at another unit, or merely picked up. The unit may be off the table.
---@class Gesture
---@field unit Unit
---@field to? Pose Where it has been put down.
---@field target? Unit Whom it has been pointed at, friend or enemy.
---@field group? Unit[] The others in hand, which a push takes along rigidly.
---@field counts? table<string, number> Those that the player has set, by `key`. A hook always gets a table.

---What a file tells the page, which knows no rules. None of these may roll, and what they change is forgotten.
---Each function gets its file's options last.
---@class Gestures
---@field means? table<string, "alone"|"target"|"never"|fun(gesture: Gesture, options: table): Action[]?> For each of
---its actions, `shoot` and `withdraw` included: whether it is given without a target or with one; or else the orders
---that a gesture may mean, likeliest first. They need no `do` or `unit`, and need not be legal. A rulebook may say
---"never" of a common action that is no part of its game.
---@field reach? table<string, fun(unit: Unit, options: table)> For each of its actions that a push means: writes the
---ledger areas that it can take the unit to. It is asked only if the action's first step accepts the unit.
---@field limit? fun(stretch: Stretch, options: table): number? How much of a stretch to shade, where a rule that rolls
---dice, or any on a grid, halts a move. Negative if it forbids the wheel.
---@field range? fun(unit: Unit, options: table) For a shooting resolver: writes the areas that a unit can shoot into.
---@field zones? fun(unit: Unit, options: table) Writes the areas of the enemy's zones that would bind a unit.
---@field counts? fun(unit: Unit, options: table): Count[]? The numbers that may go with a unit's gestures.

---A whole number for the player to set, such as how many men to detach.
---@class Count
---@field key string
---@field text string
---@field least integer
---@field most integer
---@field usual integer

---What a player is told while a phase waits for an order. The sentence is `text`, and then `left`.
---@class Prompt
---@field orders string[] The values of `do` that may be given.
---@field units Unit[] Those of which the first step of some order is accepted.
---@field text? string Such as "Move elements or groups".
---@field left? string Such as "4 pips left". By default, how many units may yet act.
