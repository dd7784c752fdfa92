-- The way that a figure goes: straight legs between places for the middle of its base. Terrain costs are house rules.
local moves = require("core.moves")
local wall = require("games.viking-skirmish.wall")

local route = {}

local BAD_GOING_PART, OBSTACLE_COST = 1 / 2, inches(2)

---@alias Spot { x: number, y: number }

---@class Survey
---@field length number
---@field allowance number Its move, less what the ground takes.
---@field slowed Terrain[] What takes it.
---@field blocker Obstacle? The first enemy, impassable terrain or table edge in the way.

---The place a distance from a point, on a bearing.
---@param point Spot
---@param bearing number
---@param distance number
---@return Pose
function route.towards(point, bearing, distance)
  return ground.offset({ x = point.x, y = point.y, facing = bearing }, 0, distance)
end

---The pose that has the middle of its base at a point.
---@param unit Unit
---@param middle Spot
---@param facing number
---@return Pose
function route.pose_at(unit, middle, facing)
  return route.towards(middle, facing, unit.depth / 2)
end

---Measures a route, and changes nothing.
---@param unit Unit
---@param points Spot[]
---@return Survey
function route.survey(unit, points)
  local facing, from = unit.pose.facing, unit.pose
  local survey, part, toll = { length = 0, slowed = {} }, 1, 0
  for _, point in ipairs(points) do
    local to = route.pose_at(unit, point, facing)
    local length = ground.distance(from, to)
    for _, obstacle in ipairs(unit:obstacles(from, to)) do
      local feature, other = obstacle.terrain, obstacle.unit
      if ground.at_most(length, obstacle.at) then
        break
      elseif not feature or feature.going == "impassable" then
        survey.blocker = survey.blocker or (not other or other.side ~= unit.side) and obstacle or nil
      elseif feature.going == "bad" and part == 1 then
        part, survey.slowed[#survey.slowed + 1] = BAD_GOING_PART, feature
      elseif wall.is_obstacle(feature) and not obstacle.started_in then
        toll, survey.slowed[#survey.slowed + 1] = toll + OBSTACLE_COST, feature
      end
    end
    survey.length, from = survey.length + length, to
  end
  survey.allowance = math.max(0, unit:stat("move") * part - toll)
  return survey
end

---Refuses a route that is too long.
---@param unit Unit
---@param points Spot[]
---@return number allowance
function route.check(unit, points)
  local survey, from = route.survey(unit, points), unit:base():centre()
  for _, feature in ipairs(survey.slowed) do
    ledger.house.note("%s slows %s", feature.name, unit)
  end
  for _, point in ipairs(points) do
    ledger.measure(from, point, #points == 1 and survey.allowance or nil, "the way for %s", unit)
    from = point
  end
  if not ground.at_most(survey.length, survey.allowance) then
    game.refuse("%s would go %l, and its move is %l", unit, survey.length, survey.allowance)
  end
  return survey.allowance
end

---Makes one leg, or refuses if anything would cut it short.
---@param move Move
---@return boolean whole False if another rule has stopped it.
function route.go(move)
  local unit, path = move.unit, moves.plan(move)
  if not ground.at_most(move.distance, path.distance) then
    ledger.measure(unit.pose, path.to, nil, "the room that %s has", unit)
    game.refuse("%s meets %s after %l", unit, path.blocker.unit or path.blocker.name, path.distance)
  end
  moves.check_zones(unit, move.kind, path.to)
  return ground.at_most(path.distance, moves.make(move).distance) and unit.on_table
end

---Takes a figure along a route, and turns it to a facing at the end.
---@param unit Unit
---@param kind MoveKind
---@param points Spot[]
---@param facing number
function route.follow(unit, kind, points, facing)
  local allowance = route.check(unit, points)
  moves.set_out(unit)
  for _, point in ipairs(points) do
    local from = unit:base():centre()
    local distance, degrees = ground.distance(from, point), ground.bearing(from, point) - unit.pose.facing
    -- Rounding must not make a step straight ahead or back into a sidestep, which would break a wall.
    local straight = ground.at_most(math.abs(unit:extent_of(point).left), 0)
    local heading = moves.degrees(straight and math.floor(degrees / 180 + 0.5) * 180 or degrees)
    local leg = { unit = unit, kind = kind, heading = heading, distance = distance, allowance = allowance }
    if not ground.at_most(distance, 0) and not route.go(leg) then
      return
    end
  end
  local degrees = moves.degrees(facing - unit.pose.facing)
  if not ground.at_most(moves.wheel_cost(unit, degrees) / 2, 0) then
    if not moves.turn(unit, degrees) then
      ledger.area(unit:base(nil, unit:turned(degrees)), "where %s would stand", unit)
      game.refuse("%s has no room to turn", unit)
    end
    wall.fall_out(unit, "it has turned")
  end
end

return route
