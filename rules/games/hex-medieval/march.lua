-- Movement in hex-medieval: `grid-move`, with a price on bad going. All of it is house.
local cells = require("lib.cells")
local grid_move = require("house.grid-move")
local moves = require("core.moves")
local reach = require("lib.reach")

local march = {}

local PAYS = { move = true, charge = true, pursuit = true }

---The hexes of its move that a unit spends to enter one of bad going.
---@param unit Unit
---@param options table
---@return integer
function march.bad_going(unit, options)
  if unit:is("mounted") then
    return options.bad_going_mounted
  end
  return unit:is("light") and 1 or options.bad_going
end

---A move that names no route takes the cheapest that keeps out of zones of control, if there is one.
---@param action Action
---@param options table
function march.order(action, options)
  local unit = action.unit
  if unit and (unit.host or unit).on_table and action.cell and not action.via and grid.steps(unit, action.cell) > 1 then
    for _, stage in ipairs(reach.of(unit, reach.chart(unit.side), march.bad_going(unit, options), action.cell)) do
      if stage.place.cell == action.cell then
        action.via = reach.via(stage)
      end
    end
  end
  grid_move.actions.move(action, {})
end

---Writes in the ledger the hexes that a move can end in.
---@param unit Unit
---@param options table
function march.sketch(unit, options)
  for i, stage in ipairs(reach.of(unit, reach.chart(unit.side), march.bad_going(unit, options))) do
    local other = stage.place.occupant
    if i > 1 and (not other or cells.lone_general(unit) and other.side == unit.side) then
      ledger.area(grid.area(stage.place.cell), "the move of %s", unit)
    end
  end
end

---Refuses a move that costs too much, and stops a charge or a pursuit where its allowance is spent.
---@param move Move
---@param options table
function march.pay(move, options)
  local unit, route, extra = move.unit, move.path.cells, 0
  if not (route and PAYS[move.kind]) then
    return
  end
  local allowance = cells.steps_in(move.allowance or move.kind == "charge" and move.distance or unit:stat("move"))
  for i, cell in ipairs(route) do
    local cost = cells.going(grid.area(cell)) == "bad" and march.bad_going(unit, options) or 1
    if cost > 1 then
      ledger.house.area(grid.area(cell), "the bad going in %s costs %s hexes", cell, cost)
    end
    if i > 1 and i - 1 + extra + cost > allowance and extra + cost > 1 then
      if move.kind == "move" then
        ledger.area(grid.area(cell), "the hex %s, which is beyond the move of %s", cell, unit)
        game.refuse("%s would spend %s hexes to reach %s, and its move is %s", unit, i - 1 + extra + cost, cell,
          allowance)
      end
      moves.halt(move, (i - 1) * grid.size(), "bad going")
      break
    end
    extra = extra + cost - 1
  end
  -- What is left of the allowance is what it may press on with, if its enemy evades.
  move.allowance = move.allowance and move.allowance - extra * grid.size()
end

---A general leaves the field with the unit that carries him off it.
---@param unit Unit
function march.carry_off(unit)
  for _, general in ipairs(unit.status == "off-table" and unit:sheltering() or {}) do
    general:befall("fled")
    general:leave()
  end
end

return march
