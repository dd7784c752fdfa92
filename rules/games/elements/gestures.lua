-- What a player's hand means to `element-move`, and how far an element can go.
local groups = require("games.elements.groups")
local hand = require("lib.hand")
local lists = require("core.lists")
local repeats = require("games.elements.repeats")
local route = require("games.elements.route")
local sketch = require("lib.sketch")
local tracks = require("lib.tracks")
local troops = require("games.elements.troops")

---Lined up on the enemy against whom it has been put, if that is near where it has been put.
---@param gesture Gesture
---@return Action?
local function lined_up(gesture)
  local unit, to, enemy = gesture.unit, gesture.to --[[@as Pose]], hand.enemy(gesture)
  local edge = enemy and enemy:arc_of(unit:base(nil, to))
  if enemy and edge and ground.at_most(ground.distance(unit:against(enemy, edge), to), unit.width) then
    return { target = enemy, edge = edge, group = gesture.group }
  end
end

---A group cannot go sideways unless it lines up, so otherwise it goes as near as a wheel and an advance take it.
---@param gesture Gesture
---@param exactly Action
---@param options table
---@return Action[]
local function of_group(gesture, exactly, options)
  local members = lists.merge({ gesture.unit }, gesture.group)
  if lists.find(members, function(unit) return not unit.on_table end) then
    return { exactly }
  end
  local group = groups.of(members)
  local manoeuvre, squared = groups.manoeuvre_to(group, gesture.to --[[@as Pose]]), lined_up(gesture)
  local wheels, advances = manoeuvre.wheel ~= 0, not ground.at_most(manoeuvre.ahead, 0)
  local nearest = { wheel = wheels and manoeuvre.wheel or nil, ahead = advances and manoeuvre.ahead or nil }
  nearest.group = gesture.group
  if squared or not (wheels or advances) then
    return { exactly, squared }
  end
  return groups.lines_up(group, manoeuvre, options) and { exactly, nearest } or { nearest }
end

---@param gesture Gesture
---@param options table
---@return Action[]?
local function move(gesture, options)
  local to = gesture.to
  if not to then
    -- Where a target may evade, a charge goes straight and alone, and only a move lines up.
    local enemy = rules.fills("evade") and hand.enemy(gesture)
    return enemy and { { target = enemy, group = gesture.group } } or nil
  end
  local exactly = { to = hand.point(to), facing = to.facing, group = gesture.group }
  return gesture.group and of_group(gesture, exactly, options) or { exactly, lined_up(gesture) }
end

---@param gesture Gesture
---@return Action[]?
local function charge(gesture)
  if rules.fills("evade") then
    return not gesture.group and hand.charge(gesture) or nil
  end
  local unit, enemy = gesture.unit, gesture.target and hand.enemy(gesture)
  if not enemy then
    return not gesture.to and hand.charge(gesture) or nil
  end
  -- From off a corner, the front may be in reach when the flank may not be struck, or the other way about.
  local found, facing = { { target = enemy, group = gesture.group } }, enemy:arc_of(unit)
  local extent = enemy:extent_of(unit)
  local other = facing ~= "front" and "front" or extent.left + extent.right < 0 and "left" or "right"
  found[2] = { target = enemy, edge = other, group = gesture.group }
  return found
end

---How far it can slide: its move in the going that it would then have crossed, or else to the edge of the bad going.
---@param unit Unit
---@param bearing number
---@param options table
---@return number
local function slide(unit, bearing, options)
  local function trip(distance)
    return route.measure(unit, route.through({ unit.pose, tracks.pose_after(unit, bearing, distance) }), options.corner)
  end
  local by_road, across = troops.move(unit, "road"), troops.move(unit, "good")
  if by_road > across and trip(by_road).going == "road" then
    return by_road
  end
  local allowed = trip(across).allowed
  for _, obstacle in ipairs(allowed < across and unit:obstacles(unit.pose, tracks.pose_after(unit, bearing, across))
    or {}) do
    if obstacle.terrain and obstacle.terrain.going == "bad" then
      return math.max(allowed, obstacle.at)
    end
  end
  return math.min(allowed, across)
end

---@param unit Unit
---@param options table
local function reach(unit, options)
  local distance = troops.move(unit, "good")
  if not repeats.may_move(unit) then
    return
  end
  for _, feature in ipairs(ground.terrain(unit:base():grown(distance))) do
    if feature.going == "bad" or feature.kind == "road" then
      return sketch.slides(unit, function(bearing)
        return slide(unit, bearing, options)
      end)
    end
  end
  sketch.around(unit, distance, "the move of %s", unit)
end

---@type Gestures
return { means = { move = move, charge = charge }, reach = { move = reach } }
