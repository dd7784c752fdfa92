-- The way that an element takes in a move of its own will: how long it is, and what is in the way.

local lists = require("core.lists")
local seen_from = require("lib.seen-from")
local terrain = require("games.elements.terrain")
local troops = require("games.elements.troops")

---A stretch of a move. A wheel is swept as one; any other is a slide, with a turn at one end or the other.
---@class ElementLeg
---@field from Pose
---@field to Pose
---@field wheel? number
---@field met? Obstacle[] This and the next two are kept once worked out, as several checks need them.
---@field late? Area
---@field early? Area
---@field passed? Unit[] Those whom it goes through, once it has been found clear.

---An element's route, measured.
---@class ElementTrip
---@field unit Unit
---@field legs ElementLeg[]
---@field going "good"|"bad"|"road"
---@field allowed number Its move in that going.
---@field corner Part The one that travels furthest.
---@field length number How far that is.

local route = {}

local CORNERS = {
  furthest = { "front-left", "front-right", "rear-left", "rear-right" },
  front = { "front-left", "front-right" },
}
---How often a move is checked for being on a road, in mm.
local ROAD_STEP = 2
---Over half a base width, this many degrees come to less than the tolerance.
local SAME_FACING = 0.25

---@param poses Pose[]
---@return ElementLeg[]
function route.through(poses)
  local legs = {}
  for i = 2, #poses do
    legs[i - 1] = { from = poses[i - 1], to = poses[i] }
  end
  return legs
end

---The shorter turn from one facing to the other, to the right if positive.
---@param from number
---@param to number
---@return number
function route.turn(from, to)
  return 180 - (180 - to + from) % 360
end

---@param a Pose
---@param b Pose
---@return boolean
function route.same_facing(a, b)
  return a.facing == b.facing or math.abs(route.turn(a.facing, b.facing)) <= SAME_FACING
end

route.seen_from = seen_from

---@param a Pose
---@param b Pose
---@return boolean
function route.same_pose(a, b)
  return route.same_facing(a, b) and ground.at_most(ground.distance(a, b), 0)
end

---How far the move goes straight ahead, negative for back; nil if it is not straight.
---@param unit Unit
---@param legs ElementLeg[]
---@return number?
function route.straight_ahead(unit, legs)
  for _, leg in ipairs(legs) do
    local sideways = math.abs(unit:extent_of(leg.to).left)
    if not route.same_facing(unit.pose, leg.to) or not ground.at_most(sideways, 0) then
      return nil
    end
  end
  return unit:extent_of(legs[#legs].to).front
end

---Whether, at `pose`, any of its front edge is directly ahead of the enemy's.
---@param unit Unit
---@param pose Pose
---@param enemy Unit
---@return boolean
function route.shares_front(unit, pose, enemy)
  local extent, half = enemy:extent_of(unit:base("front", pose)), enemy.width / 2
  return not ground.at_most(math.min(extent.right, half), math.max(extent.left, -half))
end

---The leg as a slide in the old facing, and as a slide in the new.
---@param unit Unit
---@param leg ElementLeg
---@return ElementLeg late
---@return ElementLeg early
function route.slides(unit, leg)
  local turn = leg.to.facing - leg.from.facing
  return { from = leg.from, to = unit:turned(-turn, leg.to) }, { from = unit:turned(turn, leg.from), to = leg.to }
end

---The ground that the base covers if it turns late, and if it turns early.
---@param unit Unit
---@param leg ElementLeg
---@return Area
---@return Area
function route.sweeps(unit, leg)
  if not leg.late and route.same_facing(leg.from, leg.to) then
    leg.late = ground.swept(unit:base(nil, leg.from), leg.from, leg.to)
    leg.early = leg.late
  elseif not leg.late then
    local late, early = route.slides(unit, leg)
    leg.late = ground.swept(unit:base(nil, late.from), late.from, late.to)
    leg.early = ground.swept(unit:base(nil, early.from), early.from, early.to)
  end
  return leg.late, leg.early
end

---The enemies that may be within `reach` of the route, and perhaps some more.
---@param unit Unit
---@param legs ElementLeg[]
---@param reach number
---@return Unit[]
function route.enemies_near(unit, legs, reach)
  local near
  for _, leg in ipairs(legs) do
    local late, early = route.sweeps(unit, leg)
    local found = late:grown(late == early and reach or reach + unit.width + unit.depth):enemies(unit.side)
    near = near and lists.merge(near, found) or found
  end
  return near or {}
end

---What is met on a leg. With a change of facing, that is only what both slides meet.
---@param unit Unit
---@param leg ElementLeg
---@return Obstacle[]
local function sweep_for_obstacles(unit, leg)
  if leg.wheel then
    return (select(2, unit:wheel(leg.wheel)))
  elseif route.same_facing(leg.from, leg.to) then
    return unit:obstacles(leg.from, leg.to)
  end
  local late, early = route.slides(unit, leg)
  local others = unit:obstacles(early.from, early.to)
  return lists.filter(unit:obstacles(late.from, late.to), function(obstacle)
    return lists.find(others, function(other)
      return other.unit == obstacle.unit and other.name == obstacle.name
    end)
  end)
end

---@param unit Unit
---@param leg ElementLeg
---@return Obstacle[]
local function obstacles_on(unit, leg)
  leg.met = leg.met or sweep_for_obstacles(unit, leg)
  return leg.met
end

---Refuses a route that meets anything that the element cannot pass through, or that ends on top of anything.
---@param unit Unit
---@param legs ElementLeg[]
---@param kind MoveKind
---@param group? Unit[] Those who move with it, and so are not in its way.
function route.check_clear(unit, legs, kind, group)
  for _, leg in ipairs(legs) do
    leg.passed = {}
    for _, obstacle in ipairs(obstacles_on(unit, leg)) do
      local other = obstacle.unit
      local bars = obstacle.terrain and obstacle.terrain.going == "impassable"
        or not obstacle.terrain and not lists.has(group, other)
      if bars and other and rules.call("passage", unit, other, kind) == "pass" then
        ledger.note("%s may pass through %s", unit, other)
        table.insert(leg.passed, other)
      elseif bars then
        ledger.area(leg.wheel and unit:base(nil, leg.to) or (route.sweeps(unit, leg)), "the path of %s", unit)
        if other then
          ledger.measure(unit:base(nil, leg.from), other, nil, "from %s to %s", unit, other)
        end
        game.refuse(leg.wheel and "%s meets %s after wheeling %s degrees" or "%s meets %s after %l", unit,
          other or obstacle.name, math.abs(obstacle.at))
      end
    end
  end
  route.check_room(unit, legs[#legs].to, group)
end

---@param unit Unit
---@param pose Pose
---@param group? Unit[] Those who have yet to make way.
function route.check_room(unit, pose, group)
  local under = unit:obstacle_at(pose)
  if under and not lists.has(group, under.unit) then
    ledger.area(unit:base(nil, pose), "where %s would end", unit)
    game.refuse("%s has no room to end its move: %s is in the way", unit, under.unit or under.name)
  end
end

---@param leg ElementLeg
---@return boolean
local function leaves_road(leg)
  local from, to = leg.from, leg.to
  if not ground.under(from, "road") then
    return true
  end
  local steps = math.max(1, math.ceil(ground.distance(from, to) / ROAD_STEP))
  for i = 1, steps do
    local point = { x = from.x + (to.x - from.x) * i / steps, y = from.y + (to.y - from.y) * i / steps }
    if not ground.under(point, "road") then
      return true
    end
  end
  return false
end

---@param unit Unit
---@param leg ElementLeg
---@return boolean
local function enters_bad_going(unit, leg)
  for _, obstacle in ipairs(obstacles_on(unit, leg)) do
    if obstacle.terrain and obstacle.terrain.going == "bad" then
      return true
    end
  end
  return terrain.bad(unit:base(nil, leg.from)) or terrain.bad(unit:base(nil, leg.to))
end

---By road if the middle of its front edge never leaves one; otherwise bad if any of its base is ever in bad going.
---@param unit Unit
---@param legs ElementLeg[]
---@return "good"|"bad"|"road"
local function going_of(unit, legs)
  if not lists.find(legs, leaves_road) then
    return "road"
  end
  for _, leg in ipairs(legs) do
    if enters_bad_going(unit, leg) then
      return "bad"
    end
  end
  return "good"
end

---@param unit Unit
---@param legs ElementLeg[]
---@param corners "furthest"|"front"
---@return Part
---@return number
function route.furthest_corner(unit, legs, corners)
  if #legs == 1 and legs[1].from.facing == legs[1].to.facing then
    return "front-left", ground.distance(legs[1].from, legs[1].to)
  end
  local furthest, most = "front-left", -1
  for _, corner in ipairs(CORNERS[corners]) do
    local length = 0
    for i = 1, #legs do
      length = length + ground.distance(unit:base(corner, legs[i].from), unit:base(corner, legs[i].to))
    end
    if not ground.at_most(length, most) then
      furthest, most = corner, length
    end
  end
  return furthest, most
end

---@param unit Unit
---@param legs ElementLeg[]
---@param corners "furthest"|"front"
---@return ElementTrip
function route.measure(unit, legs, corners)
  local going = going_of(unit, legs)
  local corner, length = route.furthest_corner(unit, legs, corners)
  local allowed = troops.move(unit, going)
  return { unit = unit, legs = legs, going = going, allowed = allowed, corner = corner, length = length }
end

---Refuses a route that is longer than the element's move.
---@param trip ElementTrip
function route.check_length(trip)
  local unit, corner, where = trip.unit, trip.corner, terrain.WHERE[trip.going]
  for _, leg in ipairs(ledger.kept() and trip.legs or {}) do
    ledger.measure(unit:base(corner, leg.from), unit:base(corner, leg.to), #trip.legs == 1 and trip.allowed or nil,
      "the %s corner of %s", corner, unit)
  end
  if trip.allowed == 0 then
    game.refuse("%s cannot move %s", unit, where)
  elseif not ground.at_most(trip.length, trip.allowed) then
    game.refuse("the %s corner of %s would go %l, and its move %s is %l", corner, unit, trip.length, where,
      trip.allowed)
  end
  ledger.note("%s uses %l of its move of %l %s", unit, trip.length, trip.allowed, where)
end

return route
