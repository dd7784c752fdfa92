-- Shades where a unit can get to, by asking the planner about one lane after another.
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")
local sketch = require("lib.sketch")

local lanes = {}

---In degrees: lanes are never closer than the first, nor further apart than the second where a gap might hide.
local FINEST, COARSEST = 2, 4
---In mm: how nearly the end of a lane is found, where a rule refuses its whole length.
local PRECISION = 0.5
local PACES = 6

---@class Lane
---@field degrees number
---@field area Area? Nil if the unit cannot set out that way.
---@field ending Pose?
---@field open boolean? Nothing cuts it short.

---How far the unit would really go, with every zone and hook counted.
---@param plan Plan
---@return number?
local function true_distance(plan)
  local function gone(distance)
    local went, diced = planner.rehearse(planner.going(plan, math.max(0, distance)))
    return went and diced and sketch.limited(planner.stretch_of(plan, went)) or went
  end
  local whole = gone(plan.distance) or gone(plan.distance - PRECISION)
  if whole then
    return whole
  end
  -- A rule may refuse a short move and allow a longer, so the search works back from the end.
  local pace, left = plan.distance / PACES, PACES - 1
  while left >= 0 and not gone(left * pace) do
    left = left - 1
  end
  if left < 0 then
    return nil
  end
  local low, high = left * pace, (left + 1) * pace
  while high - low > PRECISION do
    local middle = (low + high) / 2
    low, high = table.unpack(gone(middle) and { middle, high } or { low, middle })
  end
  return gone(low)
end

---@param request Request
---@param degrees number
---@return Lane
local function lane_of(request, degrees)
  local plan = planner.plan(request)
  local distance = not plan.stuck and true_distance(plan)
  if not distance or distance < 0 then
    return { degrees = degrees }
  end
  local ending = planner.pose_after(plan, distance)
  local area = ground.swept(plan.unit:base(nil, plan.from), plan.from, ending)
  return { degrees = degrees, area = area, ending = ending, open = not plan.met and distance >= plan.distance }
end

---Lanes from one angle to another, close enough together that they overlap.
---@param unit Unit
---@param widest number
---@param request_at fun(degrees: number?): Request
local function fan(unit, widest, request_at)
  local widest_gap = (movement.style().name == "free" and math.min(unit.width, unit.depth) or unit.width) / 2
  local function lane_at(degrees)
    return lane_of(request_at(degrees ~= 0 and degrees or nil), degrees)
  end
  local function fill(left, right)
    local joined = left.ending and right.ending and ground.distance(left.ending, right.ending) <= widest_gap
    local apart = right.degrees - left.degrees
    local parted = not joined and (left.area or right.area) and apart > FINEST
    if parted or not (left.open and right.open) and apart > COARSEST then
      local middle = lane_at((left.degrees + right.degrees) / 2)
      fill(left, middle)
      fill(middle, right)
    elseif right.area then
      ledger.area(right.area, "the move of %s", unit)
      if left.open and right.open and apart > 0 and not unit.round then
        ledger.area(ground.hull(unit:base(nil, left.ending), unit:base(nil, right.ending)), "the move of %s", unit)
      end
    end
  end
  local rays, last = math.ceil(widest / sketch.RAY), lane_at(-widest)
  fill(last, last)
  for i = 1 - rays, rays do
    local lane = lane_at(widest * i / rays)
    fill(last, lane)
    last = lane
  end
end

---Writes them in the ledger.
---@param unit Unit
function lanes.sketch(unit)
  local style = movement.style().name
  if style == "free" then
    return fan(unit, 180, function(degrees)
      return { unit = unit, kind = "move", heading = degrees }
    end)
  end
  local most_turn = math.min(180, movement.most_turn("move"))
  local most_wheel = math.min(180, movement.open_allowance(unit, "move") / moves.wheel_cost(unit, 1))
  for _, heading in ipairs({ "ahead", "back" }) do
    fan(unit, most_turn, function(degrees)
      return { unit = unit, kind = "move", turn = degrees, heading = heading }
    end)
    if style == "wheel-and-advance" then
      fan(unit, most_wheel, function(degrees)
        return { unit = unit, kind = "move", wheel = degrees, heading = heading }
      end)
    end
  end
end

return lanes
