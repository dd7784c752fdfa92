-- Moving into contact: who may, from where, and who lines up.

local contact = require("games.elements.contact")
local lists = require("core.lists")
local route = require("games.elements.route")
local troops = require("games.elements.troops")

local arrival = {}

local IS_EDGE = { front = true, right = true, rear = true, left = true }

---The enemy on to whose flank an overlapping element would swing by ending at `to`.
---@param unit Unit
---@param to Pose
---@return Unit?
function arrival.swings_on(unit, to)
  for _, touch in ipairs(unit:overlaps()) do
    local enemy = touch.unit
    for _, overlap in ipairs(contact.overlappers(enemy)) do
      if overlap.unit == unit and route.same_pose(to, unit:against(enemy, overlap.mine --[[@as Edge]])) then
        return enemy
      end
    end
  end
  return nil
end

---How far beyond the line of an enemy's flank or rear a base is: all of it if `wholly`, and otherwise any of it.
---@param base Figure
---@param enemy Unit
---@param edge Edge
---@param wholly boolean
---@return number
function arrival.beyond(base, enemy, edge, wholly)
  local extent, half = enemy:extent_of(base), enemy.width / 2
  if edge == "left" then
    return -half - (wholly and extent.right or extent.left)
  end
  return edge == "right" and (wholly and extent.left or extent.right) - half or -enemy.depth - extent.front
end

---To hit a flank, start beyond the line of that side edge; to hit the rear, start wholly behind the rear line.
---@param unit Unit
---@param start Area Its base before the move.
---@param touch Contact
---@param options table
local function check_start(unit, start, touch, options)
  local enemy, edge = touch.unit, touch.theirs --[[@as Edge]]
  local wholly = edge == "rear" or options.flank_start == "wholly"
  local beyond = arrival.beyond(start, enemy, edge, wholly)
  if wholly and not ground.at_most(0, beyond) or not wholly and ground.at_most(beyond, 0) then
    local length = ground.distance(start, enemy) + unit.width + unit.depth
    ledger.area(enemy:zone(edge, length, length), "the ground beyond the %s edge of %s", edge, enemy)
    game.refuse("to strike the %s edge of %s, %s must start %s beyond the line of that edge, and it is %l short", edge,
      enemy, unit, wholly and "wholly" or "partly", -beyond)
  end
end

---@param unit Unit
---@param touch Contact
---@return boolean
local function lined_up(unit, touch)
  return touch.mine == "front" and touch.length > 0
    and route.same_pose(unit.pose, unit:against(touch.unit, touch.theirs --[[@as Edge]]))
end

---The element contacted shifts to meet the mover front to front, if it is free to.
---@param unit Unit
---@param enemy Unit
---@return boolean
local function conform(unit, enemy)
  local pose = enemy:against(unit, "front")
  local others = #contact.enemies(enemy) - (contact.between(enemy, unit).length > 0 and 1 or 0)
  if others > 0 or enemy:arc_of(unit) ~= "front" or enemy:obstacle_at(pose) then
    return false
  end
  enemy:place(pose, "lines up")
  return true
end

---Whether it is more than an overlap, or a brush of a side or a rear edge.
---@param touch Contact
---@return boolean?
local function engages(touch)
  local front_corner = touch.mine == "front-left" or touch.mine == "front-right"
  return touch.mine == "front" or touch.theirs == "front" or front_corner and IS_EDGE[touch.theirs]
end

---Whether it is lined up on any of those that it touches, once the enemy has shifted if that is the rule.
---@param unit Unit
---@param touches Contact[]
---@param options table
---@return boolean
local function line_up(unit, touches, options)
  for _, touch in ipairs(touches) do
    if lined_up(unit, touch) then
      return true
    end
  end
  return options.lines_up == "nobody" or options.lines_up == "defender" and conform(unit, touches[1].unit)
end

---@param unit Unit
---@param enemy Unit
local function refuse_out_of_line(unit, enemy)
  local pose = unit:against(enemy, enemy:arc_of(unit))
  ledger.measure(unit.pose, pose, nil, "from where %s would end to where it would be lined up", unit)
  game.refuse("%s would touch %s without being lined up on it; name it as the 'target' to line up", unit, enemy)
end

---@param trip ElementTrip
---@param enemy Unit
---@param options table
local function check_contact(trip, enemy, options)
  local unit = trip.unit
  if troops.is(unit, "artillery", "war-wagons") then
    ledger.contact(unit, enemy, "%s would touch %s", unit, enemy)
    game.refuse("%s cannot move into contact: %s never do", unit, troops.kind(unit))
  end
  for _, touch in ipairs(contact.enemies(unit, "front")) do
    if touch.theirs ~= "front" then
      check_start(unit, unit:base(nil, trip.legs[1].from), touch, options)
    end
  end
end

---Checks the elements that have just been moved. A group is lined up if any of it is, as it keeps its shape.
---@param trips ElementTrip[]
---@param options table
---@return table<Unit, boolean> in_contact
function arrival.check(trips, options)
  local in_contact, in_line = {}, false
  local first, struck
  for _, trip in ipairs(trips) do
    local touches = lists.filter(trip.unit:enemy_contacts(), engages)
    if touches[1] then
      check_contact(trip, touches[1].unit, options)
      in_contact[trip.unit], in_line = true, line_up(trip.unit, touches, options) or in_line
      first, struck = first or trip.unit, struck or touches[1].unit
    end
  end
  if first and not in_line then
    refuse_out_of_line(first, struck)
  end
  return in_contact
end

return arrival
