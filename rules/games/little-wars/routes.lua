-- Where a body or a gun can get to. Men move one by one, so a body turns freely, and slips between friends and guns.
local guns = require("games.little-wars.guns")
local lists = require("core.lists")
local men = require("games.little-wars.men")
local play = require("core.play")

local routes = {}

---One unit's move.
---@class Journey
---@field unit Unit
---@field from Area The ground that it starts on. A detachment's is its whole body's.
---@field allowance number

local CORNERS = { "front-left", "front-right", "rear-left", "rear-right" }
local EDGES = { "front", "left", "right", "rear" }

---The ways of falling short of a place, best first: the share of the distance gone, and the degrees off the line.
local DETOURS = {
  { 1, 0 }, { 0.85, 0 }, { 1, 20 }, { 1, -20 }, { 0.6, 0 }, { 1, 50 }, { 1, -50 }, { 1, 80 }, { 1, -80 },
}

---The furthest that any man has to go, and the corner where he ends.
---@param trip Journey
---@param pose Pose
---@return number
---@return Area
function routes.length(trip, pose)
  local longest, furthest = -1, trip.from
  for _, name in ipairs(CORNERS) do
    local corner = trip.unit:base(name, pose)
    local distance = ground.distance(trip.from, corner)
    if distance > longest then
      longest, furthest = distance, corner
    end
  end
  return longest, furthest
end

---The friends on the straight line to a place, if a mechanic in use has a rule for passing through them.
---@param trip Journey
---@param pose Pose
---@return Unit[]
function routes.passed(trip, pose)
  local slot, unit = play.mix.slots.passage, trip.unit
  if not slot.resolver and not slot.specialists[1] then
    return {}
  end
  local line = ground.line(trip.from:centre(), unit:base(nil, pose):centre())
  return lists.filter(line:units(), function(other)
    local crossed = ground.overlap(line, other) and not ground.overlap(trip.from, other)
    return crossed and other ~= unit and other.side == unit.side
  end)
end

---What takes up that place, or lies across the straight line to it.
---@param trip Journey
---@param pose Pose
---@return Unit|string|nil
function routes.obstacle(trip, pose)
  local unit = trip.unit
  local under = unit:obstacle_at(pose)
  if under then
    return under.unit or under.name
  end
  local line, side = ground.line(trip.from:centre(), unit:base(nil, pose):centre()), guns.holder(unit)
  for _, other in ipairs(line:enemies(side)) do
    if men.are(other) and ground.overlap(line, other) then
      return other
    end
  end
  for _, friend in ipairs(routes.passed(trip, pose)) do
    if play.call("passage", unit, friend, "move") ~= "pass" then
      return friend
    end
  end
  for _, terrain in ipairs(ground.terrain(line)) do
    if terrain.going == "impassable" then
      return terrain.name
    end
  end
end

---@param trip Journey
---@param pose Pose
---@return boolean
function routes.open(trip, pose)
  return ground.at_most(routes.length(trip, pose), trip.allowance) and not routes.obstacle(trip, pose)
end

---The place itself if it can be reached, and otherwise somewhere on the way, facing as it would there.
---@param trip Journey
---@param goal Pose
---@return Pose?
function routes.towards(trip, goal)
  local unit, start = trip.unit, trip.from:centre()
  local middle = ground.offset(goal, 0, -unit.depth / 2)
  local bearing, distance = ground.bearing(start, middle), ground.distance(start, middle)
  local function pose_at(gone, degrees)
    local centre = ground.offset({ x = start.x, y = start.y, facing = bearing + degrees }, 0, gone)
    centre.facing = goal.facing
    return ground.offset(centre, 0, unit.depth / 2)
  end
  if distance <= trip.allowance + unit.width and routes.open(trip, goal) then
    return goal
  end
  for _, detour in ipairs(DETOURS) do
    local gone = math.min(distance, trip.allowance) * detour[1]
    local pose = pose_at(gone, detour[2])
    local excess = routes.length(trip, pose) - trip.allowance
    if not ground.at_most(excess, 0) then
      pose = pose_at(gone - excess - men.WIDTH / 4, detour[2])
    end
    if routes.open(trip, pose) then
      return pose
    end
  end
end

---The shortest of these moves that can be made.
---@param trip Journey
---@param poses Pose[]
---@return Pose?
function routes.shortest(trip, poses)
  local best, least = nil, math.huge
  for _, pose in ipairs(poses) do
    local length = routes.length(trip, pose)
    if ground.at_most(length, trip.allowance) and not ground.at_most(least, length)
      and not routes.obstacle(trip, pose) then
      best, least = pose, length
    end
  end
  return best
end

---@param trip Journey
---@param target Unit
---@return Pose? Square against one of its edges.
function routes.into_contact(trip, target)
  local poses = {}
  for i, edge in ipairs(EDGES) do
    poses[i] = trip.unit:against(target, edge)
  end
  return routes.shortest(trip, poses)
end

return routes
