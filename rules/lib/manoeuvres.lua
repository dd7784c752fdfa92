-- Candidate orders for a unit that moves by the planner: towards its nearest enemies and objectives, and at them.
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")
local victory = require("core.victory")

local manoeuvres = {}

local NEAREST = 2
local LEAST_WHEEL, OBLIQUE, WIDEST_WHEEL = 4, 40, 100
---A move that is not a charge stops this far short of whatever it would meet, in mm.
local CLEARANCE = 2
---In moves on open ground: a road may lengthen a charge.
local FURTHEST_CHARGE = 1.5

---@param from Figure
---@param figures Figure[]
---@param count integer
---@return Figure[]
function manoeuvres.nearest(from, figures, count)
  local chosen, gaps = {}, {}
  for _, figure in ipairs(figures) do
    local gap, place = ground.distance(from, figure), #chosen + 1
    while place > 1 and gap < gaps[place - 1] do
      place = place - 1
    end
    if place <= count then
      table.insert(chosen, place, figure)
      table.insert(gaps, place, gap)
      chosen[count + 1], gaps[count + 1] = nil, nil
    end
  end
  return chosen
end

---The enemies that it might make for.
---@param unit Unit
---@return Unit[]
function manoeuvres.quarries(unit)
  return ground.nearest_enemies(unit, unit.side, NEAREST)
end

---The enemies within a range of it, and perhaps some just beyond, in file order.
---@param unit Unit
---@param range number
---@return Unit[]
function manoeuvres.in_range(unit, range)
  return range > 0 and unit:base():grown(range + 1):enemies(unit.side) or {}
end

---The objectives that a side can score and does not hold.
---@param side string
---@return Figure[]
function manoeuvres.goals(side)
  local goals = {}
  for _, objective in ipairs(victory.scenario().objectives or {}) do
    if (objective.side or side) == side and victory.holder(objective) ~= side then
      goals[#goals + 1] = { x = objective.x, y = objective.y }
    end
  end
  return goals
end

---@param unit Unit
---@param kind "move"|"charge"
---@param degrees number
---@return Plan
local function aimed(unit, kind, degrees)
  return planner.plan({ unit = unit, kind = kind, [movement.style().aims_by] = degrees ~= 0 and degrees or nil })
end

---Adds a plan's move with a stretch of that length, unless any rule would refuse it.
---@param found Candidate[]
---@param plan Plan
---@param distance number
local function add_move(found, plan, distance)
  local exact = (distance > 0 or plan.wheel or plan.turn) and planner.going(plan, distance)
  local gone = exact and planner.rehearse(exact)
  if exact and gone then
    local ends = { { unit = plan.unit, pose = gone < distance and planner.pose_after(exact, gone) or exact.to } }
    found[#found + 1] = { order = planner.order_of(exact), ends = ends }
  end
end

---As far as it can, but clear of whatever it would meet.
---@param plan Plan
---@return number
local function comfortably(plan)
  return math.floor(math.max(0, plan.distance - (plan.met and CLEARANCE or 0)))
end

---@param found Candidate[]
---@param unit Unit
---@param degrees number
---@param from Pose Where that change of direction leaves it.
local function add_charge(found, unit, degrees, from)
  local furthest = ground.offset(from, 0, FURTHEST_CHARGE * movement.open_allowance(unit, "charge"))
  if not ground.swept(unit:base(nil, from), from, furthest):enemies(unit.side)[1] then
    return
  end
  local plan = aimed(unit, "charge", degrees)
  local met = plan.met and plan.met.unit
  if met and met.side ~= unit.side and planner.rehearse(plan) then
    found[#found + 1] = { order = planner.order_of(plan), ends = { { unit = unit, pose = plan.to } } }
  end
end

---Adds the charge and the advance that follow a change of direction, which may be of no degrees.
---@param found Candidate[]
---@param unit Unit
---@param degrees number
---@param pace number? A shorter advance to offer as well.
local function add_ahead(found, unit, degrees, pace)
  local plan = aimed(unit, "move", degrees)
  add_charge(found, unit, degrees, plan.from)
  if not plan.stuck then
    add_move(found, plan, comfortably(plan))
  end
  if not plan.stuck and pace and pace < comfortably(plan) then
    add_move(found, plan, pace)
  end
end

---@param found Candidate[]
---@param unit Unit
---@param degrees number
local function add_turn(found, unit, degrees)
  local most = movement.most_turn("move")
  local turn = math.max(-most, math.min(most, math.abs(degrees) > 135 and 180 or degrees))
  add_move(found, planner.measure({ unit = unit, kind = "move", turn = turn }), 0)
end

---Moves and charges for a unit that is free to make them.
---@param unit Unit
---@param quarries Unit[] The enemies to make for, nearest first.
---@param goals Figure[]
---@param pace number The move of the side's slower troops, with which it may keep in line.
---@return Candidate[]
function manoeuvres.of(unit, quarries, goals, pace)
  local found, tried, move = {}, { [0] = true }, movement.open_allowance(unit, "move")
  local wheels = movement.style().aims_by == "wheel"
  add_ahead(found, unit, 0, pace < move and pace or math.floor(move / 2))
  local widest = wheels and math.floor(math.min(WIDEST_WHEEL, move / moves.wheel_cost(unit, 1)))
    or math.min(180, movement.most_turn("move"))
  ---@type Figure[]
  local aims = { table.unpack(quarries) }
  aims[#aims + 1] = manoeuvres.nearest(unit, goals, 1)[1]
  for _, aim in ipairs(aims) do
    local degrees = math.floor(moves.degrees(ground.bearing(unit, aim) - unit.pose.facing) + 0.5)
    local change = math.max(-widest, math.min(widest, degrees))
    if math.abs(degrees) > 60 and not tried[degrees] then
      add_turn(found, unit, degrees)
    end
    if math.abs(degrees) >= LEAST_WHEEL and (math.abs(degrees) <= WIDEST_WHEEL or not wheels) and not tried[change] then
      add_ahead(found, unit, change)
    end
    tried[degrees], tried[change] = true, true
  end
  return found
end

---Straight back, for a distance or as much of it as it can.
---@param unit Unit
---@param most number
---@return Candidate?
function manoeuvres.retirement(unit, most)
  local found, plan = {}, planner.plan({ unit = unit, kind = "move", heading = "back" })
  add_move(found, plan, math.min(math.floor(most), comfortably(plan)))
  return found[1]
end

---Ways to decline a fight or to work round it: a march obliquely to each side, a step back, or an about-turn.
---@param unit Unit
---@return Candidate[]
function manoeuvres.indirect(unit)
  local found = {}
  add_ahead(found, unit, OBLIQUE)
  add_ahead(found, unit, -OBLIQUE)
  found[#found + 1] = manoeuvres.retirement(unit, movement.open_allowance(unit, "move") / 2)
  add_turn(found, unit, 180)
  return found
end

---The move of the unit a quarter of the way up from a side's slowest, so that guns and baggage do not set it.
---@param units Unit[]
---@return number
function manoeuvres.pace(units)
  local speeds = {}
  for i, unit in ipairs(units) do
    speeds[i] = movement.open_allowance(unit, "move")
  end
  table.sort(speeds)
  return speeds[#speeds // 4 + 1] or 0
end

return manoeuvres
