-- Recoils and flight in hex-medieval. What befalls a unit that has no room is house.
local cells = require("lib.cells")
local edges = require("lib.edges")
local hexes = require("games.hex-medieval.hexes")
local march = require("games.hex-medieval.march")
local moves = require("core.moves")
local order = require("lib.order")

---@param unit Unit
---@param enemy Unit
local function recoil(unit, enemy)
  local path = moves.make({ unit = unit, kind = "recoil", heading = moves.away(unit, enemy), distance = grid.size() })
  if not path.blocker or path.distance > 0 then
    return
  end
  ledger.house.note("%s has no room to recoil", unit)
  if order.disordered(unit) then
    hexes.lose(unit, 1, "it is disrupted, and cannot give ground")
  else
    order.disrupt(unit, "disrupted", "it cannot give ground")
  end
end

---@param unit Unit
---@param kind "flee"|"rout"
local function flee(unit, kind)
  local edge, steps = edges.home(unit), cells.steps_in(unit:stat("move")) + 1
  ledger.note("%s flees %s hexes, its move and one more, towards the %s edge", unit, steps, edge)
  moves.turn(unit, "back")
  local heading = edges.heading(unit, edge)
  local path = moves.make({
    unit = unit, kind = kind, heading = heading, distance = steps * grid.size(), turns = heading ~= 0,
  })
  if unit.on_table and path.blocker then
    ledger.house.note("The flight of %s is blocked", unit)
    hexes.lose(unit, path.distance > 0 and 1 or unit.strength, "it cannot get away")
  end
  march.carry_off(unit)
end

---@param result Result
return function(result)
  if result.outcome == "recoil" then
    recoil(result.loser, result.winner)
  else
    flee(result.loser, result.outcome --[[@as "flee"|"rout"]])
  end
end
