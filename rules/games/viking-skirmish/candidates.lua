-- Sensible orders, for computer players and for hints.
local around = require("lib.around")
local bows = require("games.viking-skirmish.bows")
local fights = require("core.fights")
local figures = require("games.viking-skirmish.figures")
local lists = require("core.lists")
local manoeuvres = require("lib.manoeuvres")
local moves = require("core.moves")
local orders = require("games.viking-skirmish.orders")
local route = require("games.viking-skirmish.route")
local wall = require("games.viking-skirmish.wall")

local candidates = {}

---What a player that knows nothing of walls and bows cannot see, in figures destroyed.
local HINT = {
  keep_wall = 0.15,
  wall_charge = 0.2,
  leave_wall = -0.3,
  lock_shields = 0.04,
  outrun_wall = -0.1,
  shorten_range = 0.02,
  archer_charge = -0.4,
  alone_against_wall = -0.3,
  second_attacker = 0.1,
  run_away = -0.2,
  face_attacker = 0.1,
  withdraw = -1,
  open_target = 0.15,
}
---A move that is no charge stops this far short of the enemy, in mm.
local CLEARANCE = 10
---Degrees off the straight way, to try in turn.
local DETOURS = { 0, 30, -30, 60, -60, 90, -90 }
local SIDES_OF_A_TARGET = { 60, -60, 90, -90, 120, -120 }

---One figure's circumstances, and the list that its orders go in.
---@class FigureOutlook
---@field unit Unit
---@field middle Spot
---@field found Candidate[]

---Offers an order if its route is open and within the figure's move.
---@param outlook FigureOutlook
---@param order Action
---@param points Spot[]
---@param pose Pose
---@param hint number?
---@return boolean offered
local function offer(outlook, order, points, pose, hint)
  local unit = outlook.unit
  if unit:obstacle_at(pose) then
    return false
  end
  local survey = route.survey(unit, points)
  if survey.blocker or not ground.at_most(survey.length, survey.allowance) then
    return false
  end
  table.insert(outlook.found, { order = order, ends = { { unit = unit, pose = pose } }, hint = hint })
  return true
end

---@param outlook FigureOutlook
---@param middle Spot
---@param facing number
---@param hint number?
---@return boolean offered
local function offer_move(outlook, middle, facing, hint)
  local pose = route.pose_at(outlook.unit, middle, facing)
  local order = { ["do"] = "move", unit = outlook.unit, to = { x = pose.x, y = pose.y }, facing = facing }
  return offer(outlook, order, { middle }, pose, hint)
end

---The straightest open way on a bearing, or half as far if the ground is slow. It ends facing the goal, or away
---from it after a whole move back.
---@param outlook FigureOutlook
---@param goal Figure
---@param distance number Negative to go away.
---@param hint number?
local function offer_march(outlook, goal, distance, hint)
  local bearing, runs = ground.bearing(outlook.middle, goal), distance <= -outlook.unit:stat("move")
  for _, detour in ipairs(math.abs(distance) > CLEARANCE and DETOURS or {}) do
    for _, part in ipairs({ 1, 1 / 2 }) do
      local middle = route.towards(outlook.middle, bearing + detour, distance * part)
      if offer_move(outlook, middle, ground.bearing(middle, goal) + (runs and 180 or 0), hint) then
        return
      end
    end
  end
end

---@param outlook FigureOutlook
---@param target Unit
---@param bearing number? From the target, of the side that it is to be struck on; by default the nearest.
---@param hint number?
---@return boolean offered
local function offer_charge(outlook, target, bearing, hint)
  local unit, via = outlook.unit, nil
  if bearing then
    local point = route.towards(target:base():centre(), bearing, unit.width + target.width)
    via = { x = point.x, y = point.y }
    if unit:obstacle_at(route.pose_at(unit, via, unit.pose.facing)) then
      return false
    end
  end
  local contact = orders.contact_from(unit, via or outlook.middle, target)
  local order = { ["do"] = "charge", unit = unit, target = target, via = via and { via } }
  local points = via and { via, contact } or { contact }
  return offer(outlook, order, points, route.pose_at(unit, contact, contact.facing), hint)
end

---The shortest open way to the target, and the way round to its back.
---@param outlook FigureOutlook
---@param target Unit
local function offer_charges(outlook, target)
  local hint = outlook.unit:is("missile") and HINT.archer_charge or 0
  local opponents = #around.opponents(target)
  if opponents == 0 and wall.holds(target) then
    hint = hint + HINT.alone_against_wall
  elseif opponents == 1 then
    hint = hint + HINT.second_attacker
  end
  if not offer_charge(outlook, target, nil, hint) then
    local nearest = ground.bearing(target, outlook.middle)
    for _, degrees in ipairs(SIDES_OF_A_TARGET) do
      if offer_charge(outlook, target, nearest + degrees, hint) then
        break
      end
    end
  end
  offer_charge(outlook, target, target.pose.facing + 180, hint)
end

---A base that is not round can charge only straight ahead.
---@param outlook FigureOutlook
local function offer_charge_ahead(outlook)
  local unit = outlook.unit
  local path = moves.path(unit, "charge", "ahead", unit:stat("move"))
  local met = path.blocker and path.blocker.unit
  if met and met.side ~= unit.side then
    offer(outlook, { ["do"] = "charge", unit = unit }, { ground.offset(path.to, 0, -unit.depth / 2) }, path.to)
  end
end

---A place beside a shielded friend who has stopped moving, facing the enemy.
---@param outlook FigureOutlook
---@param enemy Unit
local function offer_to_lock_shields(outlook, enemy)
  local unit = outlook.unit
  local friends = around.within(unit, unit:stat("move") / 2, function(friend)
    return friend.side == unit.side and friend:condition("ordered") and figures.shielded(friend)
      and friend:arc_of(enemy) == "front" and not around.engaged(friend)
  end)
  for i = 1, math.min(2, #friends) do
    for _, edge in ipairs({ "left", "right" }) do
      local pose = unit:next_to(friends[i], edge)
      if offer_move(outlook, ground.offset(pose, 0, -unit.depth / 2), pose.facing, HINT.lock_shields) then
        return
      end
    end
  end
end

---@param outlook FigureOutlook
---@param enemies Unit[] The nearest first.
---@param goal Figure?
---@param escorts boolean Whether it has a wall to keep pace with.
local function offer_moves(outlook, enemies, goal, escorts)
  local unit, enemy = outlook.unit, enemies[1]
  local move, gap = unit:stat("move"), enemy and ground.distance(unit, enemy)
  if goal then
    offer_march(outlook, goal, math.min(move, ground.distance(outlook.middle, goal)))
  end
  if not enemy then
    return
  end
  if not unit.round then
    offer_charge_ahead(outlook)
  end
  for _, target in ipairs(unit.round and enemies or {}) do
    if ground.at_most(ground.distance(unit, target), move) then
      offer_charges(outlook, target)
    end
  end
  if gap <= 2 * move then
    offer_march(outlook, enemy, -move, HINT.run_away)
  end
  local range = unit:stat("range", 0)
  if range > gap then
    local close = gap <= range / 2
    offer_march(outlook, enemy, bows.allowance(unit), close and 0 or HINT.shorten_range)
    offer_march(outlook, enemy, -bows.allowance(unit), close and 0 or -HINT.shorten_range)
    return
  end
  offer_march(outlook, enemy, math.min(move, gap - CLEARANCE), escorts and HINT.outrun_wall or 0)
  if gap > move and (escorts or range > 0) then
    offer_march(outlook, enemy, move / 2)
  end
  if figures.shielded(unit) then
    offer_to_lock_shields(outlook, enemy)
  end
end

---@param found Candidate[]
---@param unit Unit
---@param enemy Unit
local function offer_in_melee(found, unit, enemy)
  local in_front = around.engaged(unit, "front")
  if not in_front and not wall.holds(unit) then
    local order = { ["do"] = "move", unit = unit, facing = ground.bearing(unit, enemy) }
    found[#found + 1] = { order = order, hint = HINT.face_attacker }
  end
  if not (in_front and around.engaged(unit, "rear")) then
    local to = moves.path(unit, "withdraw", moves.away(unit, enemy), unit:stat("move") / 2).to
    local order = { ["do"] = "withdraw", unit = unit }
    found[#found + 1] = { order = order, ends = { { unit = unit, pose = to } }, hint = HINT.withdraw }
  end
end

---@param found Candidate[]
---@param members Unit[]
---@param heading "ahead"|"back"
---@return boolean offered
local function offer_wall_move(found, members, heading)
  local room, _, stop = orders.room_for(members, heading)
  local charges, sign = heading == "ahead" and stop and stop.unit, heading == "back" and -1 or 1
  -- Friends may stand where it would end.
  for _, part in ipairs(charges and { 1 } or room > CLEARANCE and { 1, 1 / 2 } or {}) do
    local ahead, ends = sign * room * part, {}
    for _, unit in ipairs(members) do
      local pose = ground.offset(unit.pose, 0, ahead)
      local obstacle = unit:obstacle_at(pose)
      ends[#ends + 1] = (not obstacle or lists.has(members, obstacle.unit)) and { unit = unit, pose = pose } or nil
    end
    if #ends == #members then
      local order = { ["do"] = charges and "charge" or "move", unit = members[1], group = { table.unpack(members, 2) } }
      order.ahead = not charges and ahead or nil
      local each = charges and HINT.wall_charge or sign * HINT.keep_wall
      found[#found + 1] = { order = order, ends = ends, hint = #members * each }
      return true
    end
  end
  return false
end

---@param members Unit[]
---@param largest number No enemy's base is further across.
---@return boolean
local function has_enemy_ahead(members, largest)
  local size = ground.size()
  for _, unit in ipairs(members) do
    for _, enemy in ipairs(unit:zone("front", size.width + size.depth, largest):enemies(unit.side)) do
      local extent = unit:extent_of(enemy)
      if extent.front > 0 and extent.left < unit.width / 2 and extent.right > -unit.width / 2 then
        return true
      end
    end
  end
  return false
end

---A reserve close behind a melee is of more use as single figures.
---@param members Unit[]
---@return boolean
local function behind_a_melee(members)
  for _, unit in ipairs(members) do
    for _, other in ipairs(unit:zone("front", unit:stat("move") / 2):units()) do
      if other.side == unit.side and around.engaged(other) then
        return true
      end
    end
  end
  return false
end

---Offers each wall's moves.
---@param found Candidate[]
---@param units Unit[]
---@param enemies Unit[]
---@return table<Unit, boolean> needed Those whose wall is fighting, or has an enemy to go at.
---@return boolean marching Whether any has yet to meet the enemy.
local function offer_walls(found, units, enemies)
  local needed, marching, largest = {}, false, 0
  for _, enemy in ipairs(enemies) do
    largest = math.max(largest, enemy.width + enemy.depth)
  end
  for _, unit in ipairs(units) do
    local members = needed[unit] == nil and wall.members(unit)
    if members then
      local fighting = lists.find(members, around.engaged) ~= nil
      local useful = fighting or (has_enemy_ahead(members, largest) and not behind_a_melee(members))
      local ready = not fighting and not lists.find(members, function(member)
        return member:condition("ordered")
      end)
      if useful and ready then
        useful = offer_wall_move(found, members, "ahead")
        offer_wall_move(found, members, "back")
      end
      marching = marching or useful and not fighting
      for _, member in ipairs(members) do
        -- A figure on the end of a fighting wall can be spared, if three are left.
        needed[member] = useful and (not fighting or #members == 3 or #member:contacts() > 1)
      end
    end
  end
  return needed, marching
end

---@param side string
---@return Candidate[]
function candidates.moves(side)
  local found, units = {}, game.army(side)
  local needed, marching = offer_walls(found, units, game.enemies(side))
  local goals = manoeuvres.goals(side)
  for _, unit in ipairs(units) do
    if not unit:condition("ordered") then
      local opponent = around.opponents(unit)[1]
      local outlook = { unit = unit, middle = unit:base():centre(), found = found }
      if opponent then
        offer_in_melee(found, unit, opponent)
      elseif not needed[unit] then
        offer_moves(outlook, manoeuvres.quarries(unit), manoeuvres.nearest(unit, goals, 1)[1], marching)
      else
        local enemy = fights.nearest_enemy(unit) --[[@as Unit]]
        offer_charge(outlook, enemy, nil, HINT.leave_wall)
        offer_march(outlook, enemy, -unit:stat("move") / 2, HINT.leave_wall)
      end
    end
  end
  return found
end

---The nearest three that each archer can hit.
---@param side string
---@return Candidate[]
function candidates.shots(side)
  local found = {}
  for _, unit in ipairs(game.army(side)) do
    if not unit:condition("ordered") and not bows.hindrance(unit) then
      local targets = lists.filter(manoeuvres.in_range(unit, unit:stat("range")), function(enemy)
        return not bows.objection(unit, enemy)
      end)
      for _, target in ipairs(manoeuvres.nearest(unit, targets, 3) --[[@as Unit[] ]]) do
        local order = { ["do"] = "shoot", unit = unit, target = target }
        found[#found + 1] = { order = order, hint = wall.holds(target) and 0 or HINT.open_target }
      end
    end
  end
  return found
end

return candidates
