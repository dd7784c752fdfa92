-- Who may move in hex-medieval: an undisrupted unit that is in command.
local hexes = require("games.hex-medieval.hexes")
local lists = require("core.lists")
local order = require("lib.order")
local play = require("core.play")

local command = {}

local MOVES = { move = true, charge = true, withdraw = true }

---A general's range in hexes, which is an option of `hex-zone`.
---@return integer
function command.range()
  local zone = lists.find(play.mix.owners, function(owner)
    return owner.name == "hex-zone"
  end) --[[@as Owner]]
  return zone.options.command_range
end

---Settles command for a whole bound, or the first unit of a line to move would break the chain for the rest.
---@param side string
function command.settle(side)
  local commanded = hexes.commanded(side, command.range())
  for _, unit in ipairs(game.army(side)) do
    unit:set("command_test", commanded[unit] and "passed" or "failed")
    if not commanded[unit] then
      ledger.note("%s is out of command", unit)
    end
  end
end

---@param unit Unit
---@return boolean
function command.reaches(unit)
  local settled = unit:condition("command_test")
  return settled == "passed" or not settled and hexes.commanded(unit.side, command.range())[unit] == true
end

---@param action Action
function command.check(action)
  local unit = action.unit
  if not (unit and unit.on_table and MOVES[action["do"]]) then
    return
  elseif action["do"] == "charge" and hexes.zones_on(unit, unit)[1] and not game.recall("turn") then
    -- Outside a battle, that is a melee whose charge has been made already.
    return
  elseif order.disordered(unit) then
    game.refuse("%s is disrupted, and cannot move until it rallies", unit)
  elseif not command.reaches(unit) then
    for _, general in ipairs(hexes.generals(unit.side)) do
      ledger.area(ground.line(grid.area(general), unit), "%s is %s hexes from %s", unit, grid.steps(general, unit),
        general)
    end
    game.refuse("%s is out of command: no general's range of %s hexes reaches it, even through friends", unit,
      command.range())
  end
end

return command
