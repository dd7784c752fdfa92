-- Columns: units one behind another, who follow in the track of their head, and how a group falls in to make one.
local lists = require("core.lists")
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")
local seen_from = require("lib.seen-from")

local columns = {}

---In degrees: a smaller difference of facing is rounding.
local SAME_FACING = 0.02
---A column bends no more sharply than this.
columns.SHARPEST = 90

---@param unit Unit
---@param ahead Unit
---@return number degrees
local function bend_between(unit, ahead)
  local degrees = moves.degrees(ahead.pose.facing - unit.pose.facing)
  return math.abs(degrees) > SAME_FACING and degrees or 0
end

---Where a column is bent, its units need not quite touch.
---@param unit Unit
---@param ahead Unit
---@return boolean
local function follows(unit, ahead)
  local bend, gap = bend_between(unit, ahead), ground.distance(unit, ahead)
  if bend ~= 0 then
    return math.abs(bend) <= columns.SHARPEST and gap <= unit.width and unit:extent_of(ahead).front > 0
  end
  local right, forward = seen_from(ahead.pose, unit.pose)
  return forward < 0 and ground.at_most(math.abs(right), 0) and gap <= unit.width / 2
end

---The units in their order of march, if they are a column with the first at its head.
---@param members Unit[]
---@return Unit[]?
function columns.of(members)
  local file = { members[1] }
  while #file < #members do
    local last, nearest = file[#file], nil
    for _, unit in ipairs(members) do
      if not lists.has(file, unit) and follows(unit, last)
        and (not nearest or ground.distance(unit, last) < ground.distance(nearest, last)) then
        nearest = unit
      end
    end
    if not nearest then
      return nil
    end
    file[#file + 1] = nearest
  end
  return file
end

---Goes straight, as much of a distance as it can.
---@param unit Unit
---@param heading Heading?
---@param distance number
---@return number gone
local function slide(unit, heading, distance)
  local plan = planner.plan({ unit = unit, kind = "move", heading = heading, wanted = math.max(0, distance) })
  if not ground.at_most(plan.distance, 0) then
    planner.carry_out(plan)
  end
  return plan.distance
end

---Advances, but never through the unit ahead, whatever the passage rule allows.
---@param unit Unit
---@param ahead Unit
---@param distance number
---@return number gone
local function close_up(unit, ahead, distance)
  local met = lists.find(unit:obstacles(unit.pose, ground.offset(unit.pose, 0, distance)), function(obstacle)
    return obstacle.unit == ahead
  end)
  return slide(unit, nil, met and met.at or distance)
end

---How far it is to where the unit ahead wheeled: there its inner corner comes into line with that unit's side.
---@param unit Unit
---@param ahead Unit
---@param bend number
---@return number
local function run_to_bend(unit, ahead, bend)
  local half = (bend < 0 and -1 or 1) * unit.width / 2
  local now = seen_from(ahead.pose, ground.offset(unit.pose, half, 0))
  local later = seen_from(ahead.pose, ground.offset(unit.pose, half, unit.width))
  return math.max(0, unit.width * (half - now) / (later - now))
end

---Keeps closed up to the unit ahead, wheeling where that one wheeled. Only the head's move is measured.
---@param unit Unit
---@param ahead Unit
function columns.follow(unit, ahead)
  local bend = bend_between(unit, ahead)
  local run = bend ~= 0 and run_to_bend(unit, ahead, bend) or 0
  if bend ~= 0 and ground.at_most(run, close_up(unit, ahead, run)) and unit.on_table then
    local blocker = moves.plan_wheel(unit, bend).blocker
    local degrees = blocker and math.abs(blocker.at) - SAME_FACING or math.abs(bend)
    local plan = planner.plan({ unit = unit, kind = "move", wheel = bend < 0 and -degrees or degrees, wanted = 0 })
    if degrees > SAME_FACING and not plan.stuck then
      planner.carry_out(plan)
    end
  end
  if unit.on_table and bend_between(unit, ahead) == 0 then
    close_up(unit, ahead, ground.distance(unit, ahead))
  end
end

---Falls in behind a unit if that place is within its move, sideways first. Otherwise it only closes towards the file.
---@param unit Unit
---@param ahead Unit
function columns.fall_in(unit, ahead)
  local start, goal = unit.pose, unit:next_to(ahead, "rear")
  local right, forward = seen_from(start, goal)
  local within_move = ground.at_most(ground.distance(start, goal), movement.open_allowance(unit, "move"))
  if within_move and forward < 0 then
    slide(unit, "back", -forward)
  end
  local aside = slide(unit, right < 0 and "left" or "right", math.abs(right))
  if within_move and forward > 0 and ground.at_most(math.abs(right), aside) and unit.on_table then
    close_up(unit, ahead, forward)
  end
end

return columns
