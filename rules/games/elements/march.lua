-- Makes the moves that have been found legal, so that every mechanic in use hears of them.

local moves = require("core.moves")
local play = require("core.play")
local route = require("games.elements.route")

---The events know only of wheels and slides, so any other change of facing is made before the slide.
---@param trip ElementTrip
---@param leg ElementLeg
---@return boolean completed
local function take_leg(trip, leg)
  local unit = trip.unit
  local path = { distance = 0, passed = leg.passed, pushed = {}, bearing = leg.to.facing, to = leg.to }
  local move = { unit = unit, kind = "move", distance = 0, wheel = leg.wheel, path = path }
  if not leg.wheel then
    local from = select(2, route.slides(unit, leg)).from
    if not route.same_facing(leg.from, leg.to) then
      unit:place(from, "turns")
    end
    path.distance, path.bearing = ground.distance(from, leg.to), ground.bearing(from, leg.to)
    move.distance, move.allowance = path.distance, path.distance + math.max(0, trip.allowed - trip.length)
    move.heading = route.same_facing(from, { x = 0, y = 0, facing = path.bearing }) and "ahead"
      or route.turn(from.facing, path.bearing)
  end
  moves.take(move)
  return unit.on_table and route.same_pose(unit.pose, leg.to)
end

---@param trips ElementTrip[]
---@return ElementTrip[] # The foremost first, so that no rank is found in the way of the next.
local function front_to_rear(trips)
  local sorted, rank = { table.unpack(trips) }, {}
  for i, trip in ipairs(trips) do
    rank[trip] = -math.floor(trips[1].unit:extent_of(trip.unit).front + 0.5) * #trips + i
  end
  table.sort(sorted, function(a, b) return rank[a] < rank[b] end)
  return sorted
end

---@param trips ElementTrip[]
---@return boolean completed
local function take_in_hearing(trips)
  local completed = true
  for _, trip in ipairs(front_to_rear(trips)) do
    for _, leg in ipairs(trip.legs) do
      if not (trip.unit.on_table and take_leg(trip, leg)) then
        completed = false
        break
      end
    end
  end
  return completed
end

---A move that is cut short may leave bases on top of each other. Then it comes to nothing.
---@param trips ElementTrip[]
local function untangle(trips)
  for _, stuck in ipairs(trips) do
    if stuck.unit.on_table and stuck.unit:obstacle_at(stuck.unit.pose) then
      ledger.house.note("%s has no room where the move is halted, so the move is not made", stuck.unit)
      for _, trip in ipairs(trips) do
        if trip.unit.on_table then
          trip.unit:place(trip.legs[1].from, "goes back")
        end
      end
      return
    end
  end
end

---@param trips ElementTrip[]
---@return boolean completed False if another rule has cut any of them short.
return function(trips)
  local heard = play.listeners("before_move")[1] or play.listeners("after_move")[1]
  for _, trip in ipairs(trips) do
    local unit, legs = trip.unit, trip.legs
    unit:set("started", unit:condition("started") or legs[1].from)
    unit:befall("advanced")
    if not heard then
      unit:place(legs[#legs].to, "moves")
    end
  end
  if heard and not take_in_hearing(trips) then
    untangle(trips)
    return false
  end
  -- Until they had moved, one of a group could hide whatever else lay where another ends.
  for _, trip in ipairs(trips[2] and trips or {}) do
    if trip.unit.on_table then
      route.check_room(trip.unit, trip.unit.pose)
    end
  end
  return true
end
