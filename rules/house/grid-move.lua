local cells = require("lib.cells")
local fights = require("core.fights")
local hand = require("lib.hand")
local lists = require("core.lists")
local movement = require("core.movement")
local moves = require("core.moves")
local sketch = require("lib.sketch")

---@param unit Unit
---@param other Unit
---@return boolean
local function passes(unit, other)
  return other == unit or rules.call("passage", unit, other, "move") == "pass"
end

---@param unit Unit
---@param cell Cell
---@return boolean
local function passable(unit, cell)
  local other = grid.occupant(cell)
  return not cells.impassable(cell) and (not other or passes(unit, other))
end

---@param unit Unit
---@param cell Cell
---@return Unit? friend Whom a general would join there.
local function host_in(unit, cell)
  local other = grid.occupant(cell)
  return other ~= unit and cells.lone_general(unit) and other and other.side == unit.side and other or nil
end

---@param unit Unit
---@param cell Cell
---@return Unit? occupant With whom it cannot share that cell.
local function taken_by(unit, cell)
  local other = grid.occupant(cell)
  return other and other ~= unit and not host_in(unit, cell)
    and not (unit:is("naval") and other:is("naval") and passes(unit, other)) and other or nil
end

---@param unit Unit
---@param cell Cell
local function check_end(unit, cell)
  local impassable, other = cells.impassable(cell), taken_by(unit, cell)
  if impassable or other then
    ledger.area(grid.area(cell), "the cell %s", cell)
  end
  if impassable then
    game.refuse("%s cannot enter %s: it is impassable", unit, cell)
  elseif other then
    game.refuse("%s cannot end its move in %s: %s is there", unit, cell, other)
  end
end

---Its move over its own cell and these.
---@param unit Unit
---@param route Cell[]?
---@return number
local function allowance_over(unit, route)
  local way = movement.open_way("move")
  for _, cell in ipairs(movement.stated("allowance") and lists.merge({ grid.cell(unit) }, route) or {}) do
    for _, feature in ipairs(ground.terrain(grid.area(cell))) do
      movement.extend(way, feature)
    end
  end
  return movement.allowance(unit, way)
end

---A route that keeps clear of other units if there is one, and otherwise one through those that it may pass.
---@param unit Unit
---@param from Cell
---@param to Cell
---@param most integer
---@return Cell[]?
local function leg_between(unit, from, to, most)
  local function open(cell)
    return passable(unit, cell)
  end
  local function clear(cell)
    return not grid.occupant(cell) and open(cell) and #cells.enemies_around(unit, cell) == 0
  end
  local function brisk(cell)
    return open(cell) and allowance_over(unit, { cell }) >= allowance_over(unit)
  end
  local route = cells.route(from, to, most, clear) or cells.route(from, to, most, open)
  local too_slow = route and #route > cells.steps_in(allowance_over(unit, route))
  return too_slow and cells.route(from, to, most, brisk) or route
end

---Through each cell of `via` in turn. It keeps clear of other units if it can.
---@param unit Unit
---@param action Action
---@param allowance integer
---@return Cell[]
local function route_of(unit, action, allowance)
  local stops, route, from = { table.unpack(action.via or {}) }, {}, grid.cell(unit)
  stops[#stops + 1] = action.cell
  check_end(unit, action.cell)
  for i, stop in ipairs(stops) do
    local most = allowance - #route - grid.steps(stop, action.cell)
    local leg = (i == #stops or passable(unit, stop)) and leg_between(unit, from, stop, most)
    if not leg then
      ledger.area(grid.area(stop), "the cell %s", stop)
      game.refuse("%s has no open route to %s within its move of %s cells; the straight line is %s", unit, stop,
        allowance, grid.steps(unit, stop))
    end
    for _, cell in ipairs(leg or {}) do
      route[#route + 1] = cell
    end
    from = stop
  end
  return route
end

---@param unit Unit
---@param order table
local function go_straight(unit, order)
  local heading, distance = order.ahead < 0 and "back" or "ahead", math.abs(order.ahead)
  local path = moves.path(unit, "move", heading, distance)
  if path.blocked == unit and not (unit:is("naval") and path.blocker.unit and passes(unit, path.blocker.unit)) then
    ledger.measure(unit.pose, path.to, nil, "the room that %s has", unit)
    game.refuse("%s meets %s after %l", unit, path.blocker.unit or path.blocker.name, path.distance)
  end
  moves.check_zones(unit, "move", path.to)
  moves.make({ unit = unit, kind = "move", heading = heading, distance = distance, allowance = allowance_over(unit) })
end

---A general goes as far as the cell before its friend's, and then steps inside.
---@param unit Unit
---@param route Cell[]
local function go_by_route(unit, route)
  local last = route[#route]
  local host = host_in(unit, last)
  moves.check_zones(unit, "move", grid.pose(unit, last))
  local move = { allowance = allowance_over(unit, route) }
  function move.meets(obstacle)
    return host and obstacle.unit == host and "pass" or nil
  end
  local blocker = cells.go(unit, "move", route, move).blocker
  local met = blocker and blocker.unit
  if host and met and unit.on_table and not move.halted and (met == host or passes(unit, met)) then
    unit:befall("advanced")
    unit:leave(host)
  end
end

local make_move = step("grid-move", function(order)
  local unit, host = order.unit, order.unit.host
  moves.set_out(unit)
  local pose = grid.pose(unit, unit, order.facing)
  if host or pose.facing ~= unit.pose.facing then
    unit:place(pose, host and "sets out" or "turns")
    unit:befall("advanced")
  end
  if order.route then
    go_by_route(unit, order.route)
  elseif order.ahead then
    go_straight(unit, order)
  end
  local sharer = unit.on_table and unit:obstacle_at(unit.pose)
  if sharer then
    unit:leave(sharer.unit)
  elseif #fights.engagements(unit) > 0 then
    unit:set("charged", true)
  end
end)

---@param action Action
local function order_move(action)
  local unit = action.unit and action.unit.host and action.unit or moves.mover_of(action)
  local turn = action.turn or action.wheel
  if not grid.kind() then
    game.refuse("grid-move needs a grid: put grid = \"hex\" or \"square\" in [table]")
  elseif not (action.cell or action.ahead or action.facing or turn) or (action.via and not action.cell) then
    game.refuse("a move on a grid needs a 'cell' to go to, a distance 'ahead', or a 'facing'")
  elseif (action.cell and action.ahead) or (action.facing and turn) then
    game.refuse("give a move either 'cell' or 'ahead', and either 'facing' or 'turn'")
  elseif #fights.engagements(unit.host or unit) > 0 and not unit:is("naval") then
    game.refuse("%s is in a melee, and can leave it only by withdrawing", unit)
  end
  local facing = action.facing or unit.pose.facing + (action.turn or 0) + (action.wheel or 0)
  if action.facing and grid.pose(unit, unit, facing).facing ~= facing % 360 then
    game.refuse("a facing on this grid is a multiple of %s degrees", grid.kind() == "hex" and 30 or 90)
  end
  ledger.heading("Move: %s", unit)
  local route = action.cell and route_of(unit, action, cells.steps_in(allowance_over(unit))) or {}
  local from, steps = grid.pose(unit, unit, facing), action.ahead and cells.steps_in(math.abs(action.ahead)) or #route
  local straight = action.ahead and unit.on_table and unit:path({
    heading = facing - unit.pose.facing + (action.ahead < 0 and 180 or 0),
    distance = math.abs(action.ahead),
    meets = function()
      return "pass"
    end,
  })
  local allowance = cells.steps_in(allowance_over(unit, straight and straight.cells or route))
  if steps > allowance then
    local to = action.cell and grid.pose(unit, action.cell) or ground.offset(from, 0, action.ahead)
    ledger.measure(from, to, allowance * grid.size(), "the move of %s", unit)
    game.refuse("%s would go %s cells, and its move is %s", unit, steps, allowance)
  end
  ledger.note("%s uses %s of its move of %s cells%s", unit, steps, allowance,
    route[2] and ": " .. table.concat(route, " to ") or "")
  local ahead = steps > 0 and action.ahead or nil
  game.queue(make_move, { unit = unit, facing = facing, route = route[1] and route, ahead = ahead })
end

---Pointed at an enemy, it goes to one of the free cells beside him: the nearest first.
---@param unit Unit
---@param enemy Unit
---@return Action[]
local function moves_beside(unit, enemy)
  local found, near = {}, lists.filter(grid.neighbours(enemy), function(cell)
    return not taken_by(unit, cell)
  end)
  for steps = grid.steps(unit, enemy) - 1, grid.steps(unit, enemy) do
    for _, cell in ipairs(near) do
      local facing = grid.pose(unit, cell, ground.bearing(grid.area(cell), enemy)).facing
      found[#found + 1] = steps > 0 and grid.steps(unit, cell) == steps and { cell = cell, facing = facing } or nil
    end
  end
  return found
end

---@param gesture Gesture
---@return Action[]?
local function means(gesture)
  local unit, to, target = gesture.unit, gesture.to, gesture.target
  if not grid.kind() or not (unit.host or unit).on_table then
    return nil
  elseif to then
    local cell, facing = hand.cell(gesture), grid.pose(unit, unit, to.facing).facing
    local goes = cell ~= grid.cell(unit)
    return { { cell = goes and cell or nil, facing = (goes or facing ~= unit.pose.facing) and facing or nil } }
  elseif target and target.on_table and host_in(unit, grid.cell(target)) then
    return { { cell = grid.cell(target) } }
  end
  local enemy = hand.enemy(gesture)
  return enemy and grid.steps(unit, enemy) > 1 and moves_beside(unit, enemy) or nil
end

---@param unit Unit
local function reach(unit)
  local move, from = allowance_over(unit), grid.pose(unit, unit)
  local allowance = cells.steps_in(move)
  for _, cell in ipairs(sketch.cells_near(unit, allowance)) do
    local free = not cells.impassable(cell) and not taken_by(unit, cell)
    local route = free and leg_between(unit, grid.cell(unit), cell, allowance)
    local distance, to = route and #route * grid.size(), grid.pose(unit, cell)
    local within = route and route[1] and #route <= cells.steps_in(allowance_over(unit, route))
    if route and within and distance and ground.at_most(distance,
      sketch.limited({ unit = unit, from = from, to = to, distance = distance, allowance = move, cells = route })) then
      ledger.area(grid.area(cell), "the move of %s", unit)
    end
  end
end

return mechanic {
  name = "grid-move",
  summary = "On a grid a unit takes any facing, and goes to a cell by an open route within its move.",
  text = [[
    - It comes in on any grid. A unit's move is `stats.move` in cells, any part of a cell counting as a whole one.
    - `cell` is where it goes, by way of the cells in `via` if there are any. It goes round other units, and
      keeps away from the enemy, if its move allows. Otherwise the passage rule says whom it can go through.
    - `ahead` is a distance to go straight, in place of `cell`.
    - It turns for nothing, before it goes: to `facing`, or by `turn` or `wheel` to the nearest facing there is.
    - A unit that is fighting cannot move, unless it is a ship.
    - A lone general who moves to a friend's cell is `inside` that unit, goes where it goes, and can move out again.
  ]],
  house = true,
  action_keys = { cell = "cell", via = "cells", facing = "angle", ahead = "length", turn = "angle", wheel = "angle" },
  actions = { move = order_move },
  gestures = { means = { move = means }, reach = { move = reach } },
}
