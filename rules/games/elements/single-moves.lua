-- Sensible moves for one element. They are guesses, made cheaply: the rules of movement have the last word.

local arrival = require("games.elements.arrival")
local contact = require("games.elements.contact")
local route = require("games.elements.route")
local terrain = require("games.elements.terrain")
local troops = require("games.elements.troops")

local singles = {}

-- Hints, where 1 is an element destroyed.
local ON_A_FLANK, OVERLAP, CAMP = 0.1, 0.05, 2
local WORSE_GROUND, OPEN_FLANK, LEAVING_THE_LINE = -0.1, -0.16, -0.04
local FALLING_BACK, BREAKING_OFF, MOVING_AGAIN = -0.02, -0.1, -0.08
local SUPPORT = { pikes = 0.35, spears = 0.04 }
---The depth of a zone as it usually is, in paces.
local ZONE = 200
---In mm: how far short of an obstacle a move stops.
local SHORT = 2

---@class ElementMover
---@field unit Unit
---@field alone Unit[] A list of just that one.
---@field pose Pose
---@field move number In the going where it stands.
---@field price number
---@field outlook ElementOutlook

---@param mover ElementMover
---@param pose Pose
---@return number
local function travel(mover, pose)
  return (select(2, route.furthest_corner(mover.unit, { { from = mover.pose, to = pose } }, "furthest")))
end

---@param mover ElementMover
---@param pose Pose
---@return boolean
local function can_reach(mover, pose)
  local unit = mover.unit
  if not ground.at_most(ground.distance(mover.pose, pose), mover.move) or unit:obstacle_at(pose) then
    return false
  end
  local move = terrain.bad(unit:base(nil, pose)) and troops.move(unit, "bad") or mover.move
  return ground.at_most(travel(mover, pose), move)
end

---@param mover ElementMover
---@param pose Pose
---@param hint number
local function offer(mover, pose, hint)
  local order = { ["do"] = "move", unit = mover.unit, to = { x = pose.x, y = pose.y }, facing = pose.facing }
  mover.outlook:offer(order, mover.alone, { pose }, mover.price + hint)
end

---How many enemies would overlap it there, and be free to swing on to its flanks.
---@param unit Unit
---@param pose Pose
---@return integer
local function open_flanks(unit, pose)
  local count = 0
  for _, other in ipairs(unit:base("front", pose):enemies(unit.side)) do
    local beside = not route.shares_front(unit, pose, other)
    count = count + (beside and not contact.in_close_combat(other) and 1 or 0)
  end
  return count
end

---@param mover ElementMover
---@param enemy Unit
---@param edge Edge
---@param swings? boolean The move is not measured.
local function strike(mover, enemy, edge, swings)
  local unit = mover.unit
  local pose = unit:against(enemy, edge)
  if swings and not unit:obstacle_at(pose) or not swings and can_reach(mover, pose) then
    local disadvantaged = enemy:height() > unit:height() or troops.is(unit, "mounted") and terrain.bad(enemy)
    local hint = mover.price + (disadvantaged and WORSE_GROUND or 0)
      + (edge == "front" and OPEN_FLANK * open_flanks(unit, pose) or ON_A_FLANK)
    mover.outlook:offer({ ["do"] = "move", unit = unit, target = enemy, edge = edge }, mover.alone, { pose }, hint)
  end
end

---The flank or the rear that it is placed to strike, or else the front.
---@param unit Unit
---@param enemy Unit
---@return Edge
local function exposed_edge(unit, enemy)
  local edge = enemy:arc_of(unit)
  if edge == "front" then
    local extent = enemy:extent_of(unit)
    edge = extent.left + extent.right < 0 and "left" or "right"
    edge = (extent.back < 0 or contact.engaged_in_front(enemy)) and edge or "front"
  end
  return edge ~= "front" and ground.at_most(0, arrival.beyond(unit, enemy, edge, true)) and edge or "front"
end

---@param mover ElementMover
---@param enemies Unit[]
local function strikes(mover, enemies)
  local unit, overlapped = mover.unit, {}
  if troops.is(unit, "artillery", "war-wagons") then
    return
  end
  for _, touch in ipairs(unit:overlaps()) do
    overlapped[touch.unit] = true
    strike(mover, touch.unit, touch.theirs == "front-left" and "left" or touch.theirs == "front-right" and "right"
      or touch.theirs --[[@as Edge]], true)
  end
  for _, enemy in ipairs(enemies) do
    if not overlapped[enemy] and ground.at_most(ground.distance(unit, enemy), mover.move) then
      strike(mover, enemy, exposed_edge(unit, enemy))
    end
  end
end

---Beside a friend who is fighting, as an overlap, or behind him in support.
---@param mover ElementMover
local function assists(mover)
  local unit, kind = mover.unit, troops.kind(mover.unit)
  for _, friend in ipairs(mover.outlook.fighting) do
    if ground.at_most(ground.distance(unit, friend), mover.move) then
      local support = troops.kind(friend) == kind and SUPPORT[kind]
      for _, edge in ipairs({ "left", "right", support and "rear" or nil }) do
        local pose = unit:next_to(friend, edge)
        if not route.same_pose(mover.pose, pose) and can_reach(mover, pose) then
          offer(mover, pose, edge == "rear" and support or OVERLAP)
        end
      end
    end
  end
end

---How far it can go from `from` towards `to`, at most `most`, allowing for friends and for the going.
---@param unit Unit
---@param from Pose
---@param to Pose
---@param most number
---@param spent number The part of its move that turning has used.
---@return number
local function room(unit, from, to, most, spent)
  local obstacles = unit:obstacles(from, to)
  for i = 1, #obstacles do
    local obstacle = obstacles[i]
    local going = obstacle.terrain and obstacle.terrain.going
    if obstacle.at > most then
      break
    elseif going == "bad" then
      most = math.min(most, math.max(obstacle.at - SHORT, troops.move(unit, "bad") - spent))
    elseif going ~= "good" and not (obstacle.unit and obstacle.clear <= most
        and rules.call("passage", unit, obstacle.unit, "move") == "pass") then
      return obstacle.at - SHORT
    end
  end
  return most
end

---Turns to a facing, and goes as far towards a place as it can.
---@param mover ElementMover
---@param place { x: number, y: number }
---@param facing number
---@param hint number
---@return boolean offered
local function head_for(mover, place, facing, hint)
  local unit, goal = mover.unit, { x = place.x, y = place.y, facing = facing }
  local from = unit:turned(route.turn(mover.pose.facing, facing))
  local spent, distance = travel(mover, from), ground.distance(from, goal)
  local length = room(unit, from, goal, math.min(distance, mover.move - spent), spent)
  if length < SHORT then
    return false
  end
  local share = length / distance
  goal.x, goal.y = from.x + (goal.x - from.x) * share, from.y + (goal.y - from.y) * share
  if unit:obstacle_at(goal) then
    return false
  end
  offer(mover, goal, hint)
  return true
end

---Makes for a place from which it can strike: just outside the enemy's zone, or off his flank.
---@param mover ElementMover
---@param enemy Unit
local function approach(mover, enemy)
  local unit = mover.unit
  local edge = exposed_edge(unit, enemy)
  local post = ground.offset(unit:against(enemy, edge), 0, edge == "front" and -paces(ZONE) or -unit.width / 4)
  local bearing, far = ground.bearing(mover.pose, post), ground.distance(mover.pose, post) > 2 * mover.move
  if head_for(mover, post, far and bearing or post.facing, 0) or not far then
    return
  end
  for _, veer in ipairs({ 50, -50 }) do
    local aside = ground.offset({ x = mover.pose.x, y = mover.pose.y, facing = bearing + veer }, 0, mover.move)
    head_for(mover, aside, mover.pose.facing, 0)
  end
end

---@param mover ElementMover
---@param distance number Back if negative.
---@param hint number
local function go_straight(mover, distance, hint)
  local length = room(mover.unit, mover.pose, ground.offset(mover.pose, 0, distance), math.abs(distance), 0)
  if length >= SHORT then
    local ahead = distance < 0 and -length or length
    local order = { ["do"] = "move", unit = mover.unit, ahead = ahead }
    mover.outlook:offer(order, mover.alone, { ground.offset(mover.pose, 0, ahead) }, mover.price + hint)
  end
end

---In an enemy's zone there is little to choose from.
---@param mover ElementMover
---@param enemy Unit
local function face_up(mover, enemy)
  local unit = mover.unit
  local pose = ground.offset(unit:against(enemy, "front"), 0, -ground.distance(unit, enemy:base("front")))
  if not route.same_pose(mover.pose, pose) and can_reach(mover, pose) then
    offer(mover, pose, 0)
  end
end

---@param unit Unit
---@param enemies Unit[]
---@return Unit?
local function pinned_by(unit, enemies)
  for _, enemy in ipairs(enemies) do
    if ground.overlap(enemy:zone("front", paces(ZONE)), unit) and not contact.engaged_in_front(enemy) then
      return enemy
    end
  end
  return nil
end

---@param mover ElementMover
local function loot(mover)
  local camp = mover.outlook.open_camp
  if camp and ground.distance(mover.pose, camp) < 2 * mover.move then
    local pose = ground.offset({ x = camp.x, y = camp.y, facing = mover.pose.facing }, 0, mover.unit.depth / 2)
    head_for(mover, pose, pose.facing, can_reach(mover, pose) and CAMP or CAMP / 10)
  end
end

---@param outlook ElementOutlook
---@param unit Unit
function singles.suggest(outlook, unit)
  local alone, footing = { unit }, outlook.footing[unit]
  local price = outlook:price(alone)
  if not price then
    return
  end
  local pose, move = footing.pose, footing.move
  local enemies, distance = outlook:nearest(pose, 3)
  if not enemies[1] then
    return
  end
  local mover = { unit = unit, alone = alone, pose = pose, move = move, price = price, outlook = outlook }
  local near, again = distance < move + base_widths(1.5), footing.moves_made
  local warband_again = again and troops.is(unit, "warband")
  mover.price = price + (again and not warband_again and MOVING_AGAIN or 0)
  if again and near and not warband_again then
    return
  end
  local pinning = near and pinned_by(unit, enemies)
  if near then
    strikes(mover, enemies)
    if pinning then
      face_up(mover, pinning)
    else
      assists(mover)
    end
    if not again then
      go_straight(mover, -move, FALLING_BACK)
    end
  end
  if not pinning and not warband_again then
    mover.price = mover.price + (outlook.neighbours[unit][1] and LEAVING_THE_LINE or 0)
    go_straight(mover, move, 0)
    if ground.under(pose, "road") then
      go_straight(mover, troops.move(unit, "road"), 0)
    end
    approach(mover, enemies[1])
    loot(mover)
  end
end

---@param outlook ElementOutlook
---@param unit Unit One that is fighting to its front.
function singles.suggest_breaking_off(outlook, unit)
  local faster = not unit:condition("moved")
    and troops.move(unit, "good") > troops.move(contact.enemies(unit, "front")[1].unit, "good")
  local price = faster and not contact.flankers(unit)[1] and outlook:price({ unit })
  local pose = price and ground.offset(unit.pose, 0, -troops.move(unit, "good"))
  if price and pose and not unit:obstacle_at(pose) then
    outlook.found[#outlook.found + 1] = {
      order = { ["do"] = "withdraw", unit = unit, distance = troops.move(unit, "good") },
      ends = { { unit = unit, pose = pose } },
      hint = price + BREAKING_OFF,
    }
  end
end

return singles
