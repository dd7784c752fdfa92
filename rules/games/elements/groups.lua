-- Groups: who makes one, and how it moves as one body.

local lists = require("core.lists")
local route = require("games.elements.route")
local troops = require("games.elements.troops")

---@class ElementGroup
---@field members Unit[] The leader first.
---@field pose Pose The leader's.
---@field places { right: number, ahead: number }[] Each member's, as seen from the leader.

---A wheel in degrees, and then one straight move. Wheels and slides are to the right if positive.
---@class Manoeuvre
---@field wheel number
---@field ahead number
---@field slide number

local groups = {}

---A group's wheel is swept and measured in straight stages of this many degrees at most.
local STAGE = 30

---@param a number
---@param b number
---@return boolean
local function level(a, b)
  return a == b or ground.at_most(math.abs(a - b), 0)
end

---The friends who face its way, with an edge and a corner touching its own.
---@param unit Unit
---@param touches Contact[] Its contacts.
---@return Unit[]
function groups.neighbours(unit, touches)
  local found = {}
  for i = 1, #touches do
    local touch = touches[i]
    if not touch.enemy and touch.length > 0 and unit:facing(touch.unit) == "same" then
      local extent = unit:extent_of(touch.unit)
      local abreast = touch.mine == "left" or touch.mine == "right"
      if abreast and (level(extent.front, 0) or level(extent.back, -unit.depth))
        or not abreast and (level(extent.left, -unit.width / 2) or level(extent.right, unit.width / 2)) then
        found[#found + 1] = touch.unit
      end
    end
  end
  return found
end

---Sorts elements into the largest groups that they make among themselves. One alone is a list of one.
---@param units Unit[]
---@param neighbours table<Unit, Unit[]>
---@param class? table<Unit, any> Only those of one class keep together.
---@return Unit[][]
function groups.among(units, neighbours, class)
  local found, waiting = {}, lists.set(units)
  for _, unit in ipairs(units) do
    if waiting[unit] then
      local members = { unit }
      found[#found + 1], waiting[unit] = members, false
      for _, member in ipairs(members) do
        local others = neighbours[member]
        for i = 1, #others do
          local other = others[i]
          if waiting[other] and (not class or class[other] == class[unit]) then
            members[#members + 1], waiting[other] = other, false
          end
        end
      end
    end
  end
  return found
end

---Refuses elements that are not one group.
---@param members Unit[]
function groups.check_joined(members)
  local leader, neighbours = members[1], {}
  for _, unit in ipairs(members) do
    if unit.side ~= leader.side then
      game.refuse("%s and %s are on different sides, and make no group", leader, unit)
    elseif leader:facing(unit) ~= "same" then
      ledger.area(unit:base("front"), "the front of %s", unit)
      game.refuse("a group has one facing, and that of %s is %s degrees from that of %s", unit,
        math.abs(route.turn(leader.pose.facing, unit.pose.facing)), leader)
    end
    neighbours[unit] = groups.neighbours(unit, unit:contacts())
  end
  local parts = groups.among(members, neighbours)
  if parts[2] then
    local stray, nearest = parts[2][1], leader
    for _, unit in ipairs(parts[1]) do
      nearest = ground.distance(stray, unit) < ground.distance(stray, nearest) and unit or nearest
    end
    ledger.measure(stray, nearest, nil, "from %s to %s", stray, nearest)
    game.refuse("%s is not joined to the group of %s: it needs both an edge and a corner touching", stray, leader)
  end
end

---@param members Unit[]
---@return ElementGroup
function groups.of(members)
  local leader, places = members[1], {}
  for i, unit in ipairs(members) do
    local extent = leader:extent_of(unit.pose)
    places[i] = { right = extent.left, ahead = extent.front }
  end
  return { members = members, pose = leader.pose, places = places }
end

---Only a column may, or a group all of psiloi.
---@param group ElementGroup
---@return boolean
function groups.may_enter_bad_going(group)
  return #lists.filter(group.places, function(place) return not level(place.right, 0) end) == 0
    or #lists.filter(group.members, function(unit) return not troops.is(unit, "psiloi") end) == 0
end

---The outer front corner of the element at that end, as seen from the leader.
---@param group ElementGroup
---@param hand 1|-1 Right or left.
---@return number right
---@return number ahead
function groups.pivot(group, hand)
  local out, ahead = -math.huge, 0
  for i, place in ipairs(group.places) do
    local edge = hand * place.right + group.members[i].width / 2
    if not ground.at_most(edge, out) or level(edge, out) and place.ahead > ahead then
      out, ahead = edge, place.ahead
    end
  end
  return hand * out, ahead
end

---Where a wheel leaves the leader.
---@param group ElementGroup
---@param degrees number
---@return Pose
local function wheeled(group, degrees)
  if degrees == 0 then
    return group.pose
  end
  local right, ahead = groups.pivot(group, degrees > 0 and 1 or -1)
  local pivot = ground.offset(group.pose, right, ahead)
  pivot.facing = (pivot.facing + degrees) % 360
  return ground.offset(pivot, -right, -ahead)
end

---What it takes to put the leader at that pose.
---@param group ElementGroup
---@param to Pose
---@return Manoeuvre
function groups.manoeuvre_to(group, to)
  local wheel = route.same_facing(group.pose, to) and 0 or route.turn(group.pose.facing, to.facing)
  local slide, ahead = route.seen_from(wheeled(group, wheel), to)
  return { wheel = wheel, ahead = ahead, slide = slide }
end

---Where each member ends.
---@param group ElementGroup
---@param manoeuvre Manoeuvre
---@return Pose[]
function groups.ends(group, manoeuvre)
  local leader, poses = wheeled(group, manoeuvre.wheel), {}
  for i = 1, #group.places do
    local place = group.places[i]
    poses[i] = ground.offset(leader, place.right + manoeuvre.slide, place.ahead + manoeuvre.ahead)
  end
  return poses
end

---Each member's route.
---@param group ElementGroup
---@param manoeuvre Manoeuvre
---@return ElementLeg[][]
function groups.legs(group, manoeuvre)
  local stages, count = {}, math.ceil(math.abs(manoeuvre.wheel) / STAGE)
  for i = 1, count do
    stages[i] = groups.ends(group, { wheel = manoeuvre.wheel * i / count, ahead = 0, slide = 0 })
  end
  if not (level(manoeuvre.ahead, 0) and level(manoeuvre.slide, 0)) then
    stages[count + 1] = groups.ends(group, manoeuvre)
  end
  local routes = {}
  for i, unit in ipairs(group.members) do
    local poses = { unit.pose }
    for stage, ends in ipairs(stages) do
      poses[stage + 1] = ends[i]
    end
    routes[i] = route.through(poses)
  end
  return routes
end

---Whether an element at that pose has only to go straight ahead to be lined up on an enemy within reach.
---@param unit Unit
---@param pose Pose
---@param reach number
---@return boolean
local function opposite_an_enemy(unit, pose, reach)
  local lane = ground.line(pose, ground.offset(pose, 0, reach)):grown(unit.width / 2)
  for _, other in ipairs(lane:enemies(unit.side)) do
    local squared = unit:against(other, other:arc_of(unit:base(nil, pose)))
    if route.same_facing(pose, squared) then
      local right, ahead = route.seen_from(pose, squared)
      if level(right, 0) and ground.at_most(ahead, reach) then
        return true
      end
    end
  end
  return false
end

---Whether a manoeuvre leaves any of the group lined up opposite an enemy.
---@param group ElementGroup
---@param manoeuvre Manoeuvre
---@param options table
---@return boolean
function groups.lines_up(group, manoeuvre, options)
  for i, pose in ipairs(groups.ends(group, manoeuvre)) do
    if opposite_an_enemy(group.members[i], pose, options.slide_reach) then
      return true
    end
  end
  return false
end

---Refuses what a group cannot do.
---@param group ElementGroup
---@param manoeuvre Manoeuvre
---@param options table
---@return boolean lining_up Whether it wheels or slides to end lined up opposite an enemy.
function groups.check_manoeuvre(group, manoeuvre, options)
  local leader, slide, most = group.members[1], math.abs(manoeuvre.slide), base_widths(0.5)
  if not ground.at_most(0, manoeuvre.ahead) then
    local to = groups.ends(group, manoeuvre)[1]
    ledger.measure(ground.offset(to, 0, -manoeuvre.ahead), to, nil, "the way back for %s", leader)
    game.refuse("a group cannot go back, and that of %s would by %l", leader, -manoeuvre.ahead)
  elseif manoeuvre.wheel == 0 and level(slide, 0) then
    if level(manoeuvre.ahead, 0) then
      game.refuse("%s would end where it began", leader)
    end
    return false
  end
  local ends = groups.ends(group, manoeuvre)
  if not ground.at_most(slide, most) then
    ledger.measure(ground.offset(ends[1], -manoeuvre.slide, 0), ends[1], most, "the slide of %s", leader)
    game.refuse("the group of %s would slide %l sideways, and half a base width is %l", leader, slide, most)
  end
  local lining_up = groups.lines_up(group, manoeuvre, options)
  if not lining_up and not level(slide, 0) then
    ledger.measure(ground.offset(ends[1], -manoeuvre.slide, 0), ends[1], nil, "the slide of %s", leader)
    game.refuse("a group slides only to line up on an enemy within %l, and that of %s would not", options.slide_reach,
      leader)
  end
  return lining_up
end

return groups
