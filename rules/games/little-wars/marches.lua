-- Moving men: a body, a part of one, or several together.
local lists = require("core.lists")
local melee = require("core.melee")
local men = require("games.little-wars.men")
local moves = require("core.moves")
local prisoners = require("games.little-wars.prisoners")
local routes = require("games.little-wars.routes")

local marches = {}

---@param body Unit
---@return Journey
function marches.trip_of(body)
  return { unit = body, from = body:base(), allowance = prisoners.pace_of(body) }
end

---Refuses anything but men who have yet to move in this turn.
---@param body Unit
function marches.check_fresh(body)
  if not body.on_table then
    game.refuse("%s is not on the table", body)
  elseif not men.are(body) then
    game.refuse("%s is a gun, which moves by do = \"haul\"", body)
  elseif body:condition("moved") then
    game.refuse("%s has moved in this turn already", body)
  end
end

---Makes the move, or refuses it with the measurement.
---@param trip Journey
---@param pose Pose
---@param verb string
function marches.go(trip, pose, verb)
  local unit = trip.unit
  local length, corner = routes.length(trip, pose)
  ledger.measure(trip.from, corner, trip.allowance, "the move of %s", unit)
  if not ground.at_most(length, trip.allowance) then
    game.refuse("%s would go %l, and its move is %l", unit, length, trip.allowance)
  end
  local obstacle = routes.obstacle(trip, pose)
  if obstacle then
    ledger.area(unit:base(nil, pose), "where %s would end", unit)
    game.refuse("%s cannot go there: %s is in the way", unit, obstacle)
  end
  moves.put(unit, pose, verb, routes.passed(trip, pose))
end

---@param action Action
---@return Pose
function marches.destination(action)
  return { x = action.to.x, y = action.to.y, facing = action.facing or (action.gun or action.unit).pose.facing }
end

---@param value number?
---@param key string
---@param most integer
---@return integer?
local function count_in(value, key, most)
  if value and (value % 1 ~= 0 or value < 1 or value > most) then
    game.refuse("'%s' must be a whole number from 1 to %s, not %s", key, most, value)
  end
  return value and math.floor(value)
end

---Those who go, formed as the order says: the whole body, or some men split from it.
---@param action Action
---@return Journey
local function set_off(action)
  local body, from = action.unit, action.unit:base()
  local count = count_in(action.men, "men", body.strength) or body.strength
  local files = count_in(action.files, "files", count)
  local going = count < body.strength and body:split(count) or body
  if going ~= body then
    prisoners.share(body, going, action.prisoners)
  elseif action.prisoners then
    game.refuse("a whole body takes all its prisoners: 'prisoners' is for a detachment of some 'men'")
  end
  if going ~= body or files then
    going:reform(men.formed(count, files))
  end
  local allowance = prisoners.pace_of(going)
  if allowance < going:stat("move") then
    ledger.house.note("%s goes at the pace of its prisoners", going)
  end
  return { unit = going, from = from, allowance = allowance }
end

---A body follows an attack: into contact, or else close behind the leader, or as near as it can.
---@param body Unit
---@param leader Unit
---@param target Unit
local function follow_up(body, leader, target)
  local trip = marches.trip_of(body)
  local pose = routes.into_contact(trip, target) or routes.towards(trip, body:next_to(leader, "rear"))
  if pose then
    marches.go(trip, pose, "joins the attack")
  else
    ledger.note("%s finds no way to follow %s", body, leader)
  end
end

---@param action Action
---@param followers Unit[]
local function attack(action, followers)
  local trip, target = set_off(action), action.target
  if not men.are(target) then
    game.refuse("%s is a gun: it is taken by marching past it", target)
  end
  local pose = routes.into_contact(trip, target)
  if not pose then
    ledger.measure(trip.from, target, trip.allowance, "from %s to %s", action.unit, target)
    game.refuse("%s cannot form against %s, %l away, within its move of %l", action.unit, target,
      ground.distance(trip.from, target), trip.allowance)
  end
  marches.go(trip, pose --[[@as Pose]], "attacks")
  for _, body in ipairs(followers) do
    follow_up(body, trip.unit, target)
  end
end

---The followers go as far as the leader and the same way. The foremost go first, to leave room for the rest.
---@param action Action
---@param followers Unit[]
local function advance(action, followers)
  local start, goal = action.unit.pose, marches.destination(action)
  local east, north = goal.x - start.x, goal.y - start.y
  local legs = { { trip = set_off(action), to = goal } }
  for _, body in ipairs(followers) do
    local pose = body.pose
    local to = { x = pose.x + east, y = pose.y + north, facing = action.facing or pose.facing }
    legs[#legs + 1] = { trip = marches.trip_of(body), to = to }
  end
  table.sort(legs, function(a, b)
    local lead = (a.to.x - b.to.x) * east + (a.to.y - b.to.y) * north
    return lead > 0 or lead == 0 and a.trip.unit.order < b.trip.unit.order
  end)
  for _, leg in ipairs(legs) do
    marches.go(leg.trip, leg.to, "marches")
  end
end

---@param action Action
function marches.march(action)
  local leader = moves.mover_of(action)
  local bodies = lists.merge({ leader }, action.group)
  melee.check_opponents(action)
  for _, body in ipairs(bodies) do
    marches.check_fresh(body)
    if body.side ~= leader.side then
      game.refuse("%s and %s are on different sides", leader, body)
    end
  end
  if (action.to == nil) == (action.target == nil) or action.target and action.facing then
    game.refuse("a march needs either a point to go 'to', with any 'facing', or a 'target' to attack")
  end
  ledger.heading("March: %s", leader);
  (action.target and attack or advance)(action, { table.unpack(bodies, 2) })
end

return marches
