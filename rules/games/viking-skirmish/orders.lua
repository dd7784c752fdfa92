-- The actions `move` and `charge`, for one figure or for a shield wall.
local around = require("lib.around")
local battle = require("core.battle")
local charge_ahead = require("core.charge")
local fights = require("core.fights")
local lists = require("core.lists")
local melee = require("core.melee")
local moves = require("core.moves")
local play = require("core.play")
local route = require("games.viking-skirmish.route")
local wall = require("games.viking-skirmish.wall")

local orders = {}

orders.keys = { to = "point", via = "points", ahead = "length", facing = "angle", group = "units" }

---The keys are the whole rulebook's, so each action has to refuse those that it would ignore.
---@param action Action
---@param what string
---@param taken string[]
function orders.take_only(action, what, taken)
  for key in pairs(orders.keys) do
    if action[key] and not lists.has(taken, key) then
      game.refuse("%s takes no '%s'", what, key)
    end
  end
end

---@param unit Unit
local function check_free(unit)
  if around.engaged(unit) then
    game.refuse("%s is in a melee, and can leave it only by withdrawing", unit)
  end
end

---In a battle the melee waits for its phase. Outside one it follows the charge at once.
local join = step("join-melee", function(action)
  local joined = lists.filter(action.units, function(unit)
    return unit.on_table and around.engaged(unit)
  end)
  for _, unit in ipairs(joined) do
    unit:set("charged", true)
  end
  local placed = {}
  for _, unit in ipairs(action.fights and not battle.turn() and joined or {}) do
    if not lists.has(placed, unit) then
      lists.merge(placed, melee.find({ unit = unit })[1].attackers)
      melee.begin({ unit = unit, rounds = action.rounds, charge = true })
    end
  end
end)

local walk = step("figure-move", function(move)
  route.follow(move.unit, move.kind, move.points, move.facing)
end)

local advance = step("wall-move", function(move)
  for _, unit in ipairs(move.units) do
    route.go({ unit = unit, kind = move.kind, heading = move.heading, distance = move.distance })
  end
end)

---The figures that an order names, which must make a wall by themselves. The one furthest along comes first, so that
---none has to stop on a neighbour's ground.
---@param action Action
---@param heading Heading
---@return Unit[]
local function wall_in(action, heading)
  local leader, units = action.unit, battle.ordered_by(action)
  local members, along = wall.members(leader, units), {}
  for _, unit in ipairs(units) do
    if not lists.has(members, unit) then
      game.refuse("only a shield wall moves as a group, and %s makes none with the rest of this one", unit)
    end
    check_free(unit)
    along[unit] = leader:extent_of(unit).front * (heading == "back" and -1 or 1)
  end
  table.sort(units, function(a, b)
    return along[a] > along[b]
  end)
  return units
end

---How far a wall can go, and what stops it short of its allowance, if anything.
---@param units Unit[]
---@param heading "ahead"|"back"
---@return number room
---@return number allowance That of its slowest figure.
---@return Obstacle?
function orders.room_for(units, heading)
  local allowance, stop = math.huge, nil
  for _, unit in ipairs(units) do
    allowance = math.min(allowance, wall.allowance(unit, heading))
  end
  for _, unit in ipairs(units) do
    local beyond = ground.offset(unit.pose, 0, (allowance + 1) * (heading == "back" and -1 or 1))
    for _, obstacle in ipairs(unit:obstacles(unit.pose, beyond)) do
      local feature, friend = obstacle.terrain, obstacle.unit and obstacle.unit.side == unit.side
      local bars = not friend and (not feature or feature.going == "impassable" or wall.is_obstacle(feature))
      if bars and ground.at_most(obstacle.at, allowance) and (not stop or obstacle.at < stop.at) then
        stop = obstacle
      end
    end
  end
  return stop and stop.at or allowance, allowance, stop
end

---@param action Action
local function move_wall(action)
  orders.take_only(action, "a shield wall goes straight, and cannot wheel: it", { "group", "ahead" })
  if not action.ahead or action.ahead == 0 then
    game.refuse("a shield wall's move needs a distance 'ahead', which is negative to go back")
  end
  local heading, distance = action.ahead < 0 and "back" or "ahead", math.abs(action.ahead)
  local units, leader = wall_in(action, heading), action.unit
  local room, allowance, stop = orders.room_for(units, heading)
  ledger.heading("Move: the shield wall of %s", leader)
  ledger.measure(leader.pose, ground.offset(leader.pose, 0, action.ahead), allowance, "the way for the wall")
  if not ground.at_most(distance, allowance) then
    game.refuse("the shield wall would go %l %s, and may go %l", distance, heading, allowance)
  elseif stop and not ground.at_most(distance, room) then
    game.refuse("the shield wall meets %s after %l, and cannot cross it", stop.unit or stop.name, room)
  end
  game.queue(advance, { units = units, kind = "move", heading = heading, distance = distance })
  game.queue(join, { units = units })
end

---@param action Action
local function charge_with_wall(action)
  orders.take_only(action, "a shield wall's charge", { "group" })
  local units, leader = wall_in(action, "ahead"), action.unit
  local room, allowance, stop = orders.room_for(units, "ahead")
  ledger.heading("The shield wall of %s charges", leader)
  ledger.measure(leader.pose, ground.offset(leader.pose, 0, room), allowance, "the way for the wall")
  if not stop or not stop.unit then
    game.refuse("the shield wall meets no enemy in the %l that it can go", room)
  end
  game.queue(advance, { units = units, kind = "charge", heading = "ahead", distance = room })
  game.queue(join, { units = units, fights = true, rounds = action.rounds })
end

---@param action Action
function orders.move(action)
  local unit = moves.mover_of(action)
  if action.group then
    return move_wall(action)
  end
  local points, facing = { table.unpack(action.via or {}) }, action.facing or unit.pose.facing
  if action.ahead then
    orders.take_only(action, "a move 'ahead'", { "ahead", "facing" })
    points[1] = route.towards(unit:base():centre(), unit.pose.facing, action.ahead)
  elseif action.to then
    facing = action.facing or ground.bearing(points[#points] or unit, action.to)
    points[#points + 1] = route.towards(action.to, facing, -unit.depth / 2)
  elseif action.via or not action.facing then
    game.refuse("a move needs a place to go 'to', a distance 'ahead', or just a new 'facing'")
  end
  ledger.heading("Move: %s", unit)
  if #points > 0 then
    check_free(unit)
  elseif around.engaged(unit, "front") then
    game.refuse("%s cannot turn: it has an enemy to its front", unit)
  end
  game.queue(walk, { unit = unit, kind = "move", points = points, facing = facing })
  if #points > 0 then
    game.queue(join, { units = { unit } })
  end
end

local declare = step("figure-charge", function(charge)
  local declared = { charger = charge.unit, target = charge.target, reach = charge.unit:stat("move") }
  play.announce("before_charge", declared)
  if declared.called_off then
    return game.verdict(charge.unit.id, "%s does not charge", charge.unit)
  end
  rules.call("evade", declared)
  game.queue(walk, { unit = charge.unit, kind = "charge", points = charge.points, facing = charge.facing })
  game.queue(join, { units = { charge.unit }, fights = true, rounds = charge.rounds })
end)

---Where the middle of a round base stops, if it goes from a point by the shortest way to touch the target.
---@param unit Unit
---@param from Spot
---@param target Unit
---@return Pose
function orders.contact_from(unit, from, target)
  local shortest = ground.line(from, target)
  return route.towards(from, ground.bearing(from, shortest:centre()), ground.distance(from, target) - unit.width / 2)
end

---@param action Action
function orders.charge(action)
  if action.group and action.unit then
    return charge_with_wall(action)
  elseif not action.unit or not action.unit.round or around.engaged(action.unit) then
    orders.take_only(action, "this charge goes straight ahead, and", {})
    return charge_ahead(action)
  end
  orders.take_only(action, "a charge", { "via" })
  melee.check_opponents(action)
  local unit, points = action.unit, { table.unpack(action.via or {}) }
  local target = action.target or fights.nearest_enemy(unit)
  if not target then
    return game.refuse("%s has no enemy on the table", unit)
  end
  local contact = orders.contact_from(unit, points[#points] or unit:base():centre(), target)
  points[#points + 1] = { x = contact.x, y = contact.y }
  ledger.heading("%s charges %s", unit, target)
  local charge = { unit = unit, target = target, points = points, facing = contact.facing, rounds = action.rounds }
  game.queue(declare, charge)
end

return orders
