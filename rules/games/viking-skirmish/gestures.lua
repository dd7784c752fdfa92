-- What a player's hand means to a figure or a shield wall, and where a figure can go and shoot.
local around = require("lib.around")
local bows = require("games.viking-skirmish.bows")
local hand = require("lib.hand")
local lists = require("core.lists")
local orders = require("games.viking-skirmish.orders")
local route = require("games.viking-skirmish.route")
local sketch = require("lib.sketch")

---Degrees round a target from its nearest side, for when that is taken.
local OTHER_SIDES = { 60, -60, 90, -90 }

---@param gesture Gesture
---@return Action[]?
local function move(gesture)
  local unit, to = gesture.unit, gesture.to
  if not to then
    return nil
  elseif gesture.group then
    return { { group = gesture.group, ahead = hand.seen_from(unit.pose, to) } }
  end
  return { { to = not hand.only_turned(gesture) and hand.point(to) or nil, facing = to.facing } }
end

---A wall charges if it is pointed at an enemy, or pushed as far as the first in its way.
---@param gesture Gesture
---@return Action[]?
local function charge_of_wall(gesture)
  local units = lists.merge({ gesture.unit }, gesture.group)
  if not gesture.to or lists.find(units, function(unit) return not unit.on_table end) then
    return (not gesture.target or hand.enemy(gesture)) and not gesture.to and { { group = gesture.group } } or nil
  end
  local room, _, stop = orders.room_for(units, "ahead")
  local pushed_home = stop and stop.unit and ground.at_most(room, (hand.seen_from(gesture.unit.pose, gesture.to)))
  return pushed_home and { { group = gesture.group } } or nil
end

---A charge that comes at the target from a bearing, by way of a point so far from its middle.
---@param target Unit
---@param bearing number
---@param distance number
---@return Action
local function charge_from(target, bearing, distance)
  return { target = target, via = { hand.point(route.towards(target:base():centre(), bearing, distance)) } }
end

---@param gesture Gesture
---@return Action[]?
local function charge(gesture)
  local unit, enemy = gesture.unit, hand.enemy(gesture)
  if gesture.group then
    return charge_of_wall(gesture)
  elseif not enemy or around.engaged(unit) then
    return enemy and not gesture.to and { { target = enemy } } or nil
  elseif not unit.round then
    return { { target = enemy } }
  end
  local nearest, clear = ground.bearing(enemy, unit), unit.width + enemy.width
  if not gesture.to then
    local found = { { target = enemy } }
    for i, degrees in ipairs(OTHER_SIDES) do
      found[i + 1] = charge_from(enemy, nearest + degrees, clear)
    end
    return found
  end
  local middle = unit:base(nil, gesture.to):centre()
  if ground.distance(orders.contact_from(unit, unit:base():centre(), enemy), middle) <= unit.width / 4 then
    return { { target = enemy } }
  end
  local bearing = ground.bearing(enemy, middle)
  return { charge_from(enemy, bearing, ground.distance(enemy:base():centre(), middle) + 1),
    charge_from(enemy, bearing, clear) }
end

---How far it gets on a bearing: what the ground leaves of its move, or else to the edge of what would slow it.
---@param unit Unit
---@param bearing number
---@return number
local function walk(unit, bearing)
  local middle, distance = unit:base():centre(), unit:stat("move")
  local goal = route.towards(middle, bearing, distance)
  local survey = route.survey(unit, { goal })
  local room = survey.blocker and survey.blocker.at or distance
  local obstacles = survey.slowed[1] and unit:obstacles(unit.pose, route.pose_at(unit, goal, unit.pose.facing))
  for _, obstacle in ipairs(obstacles or {}) do
    if obstacle.terrain and obstacle.terrain.name == survey.slowed[1].name then
      return math.min(room, math.max(survey.allowance, obstacle.at))
    end
  end
  return room
end

---@param unit Unit
local function reach(unit)
  sketch.slides(unit, function(bearing)
    return walk(unit, bearing)
  end)
end

---@param unit Unit
local function range(unit)
  if not bows.hindrance(unit) then
    bows.sketch(unit)
  end
end

---@type Gestures
return { means = { move = move, charge = charge, rally = "alone" }, reach = { move = reach }, range = range }
