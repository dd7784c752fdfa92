-- Sensible moves for groups. They are guesses, made cheaply: the rules of movement have the last word.

local groups = require("games.elements.groups")
local lists = require("core.lists")
local route = require("games.elements.route")
local troops = require("games.elements.troops")

---The depth of a zone as it usually is, in paces.
local ZONE = 200
---In mm: how far short of an obstacle a move stops, and the shortest move worth a pip.
local SHORT, LEAST = 2, 10
---In degrees.
local LEAST_WHEEL, WIDEST_ATTACK = 4, 60

---What lies straight ahead of an element, leaving out those who may move with it.
---@class ElementLane
---@field move number
---@field room number To the first thing that would stop a group.
---@field enemy? Unit If that is an enemy.
---@field follows? Unit The friend whose rear it touches.

---@param outlook ElementOutlook
---@param unit Unit
---@param is_member table<Unit, boolean>
---@return ElementLane
local function lane_of(outlook, unit, is_member)
  local pose, move = outlook.footing[unit].pose, outlook.footing[unit].move
  local lane = { move = move, room = math.huge }
  for _, obstacle in ipairs(unit:obstacles(pose, ground.offset(pose, 0, move + paces(ZONE)))) do
    local other, going = obstacle.unit, obstacle.terrain and obstacle.terrain.going
    if other and is_member[other] then
      lane.follows = lane.follows or lists.has(outlook.neighbours[unit], other) and other or nil
    elseif going ~= "good" and not (going == "bad" and troops.is(unit, "psiloi") and obstacle.started_in) then
      lane.room, lane.enemy = obstacle.at, other and other.side ~= unit.side and other or nil
      break
    end
  end
  return lane
end

---@param outlook ElementOutlook
---@param group ElementGroup
---@param order Action Its keys, but for `do`, `unit` and `group`.
---@param ends Pose[]
---@param price number
local function offer_order(outlook, group, order, ends, price)
  order["do"], order.unit, order.group = "move", group.members[1], { table.unpack(group.members, 2) }
  outlook:offer(order, group.members, ends, price)
end

---@param outlook ElementOutlook
---@param group ElementGroup
---@param manoeuvre Manoeuvre
---@param price number
local function offer(outlook, group, manoeuvre, price)
  local order = { wheel = manoeuvre.wheel ~= 0 and manoeuvre.wheel or nil, ahead = manoeuvre.ahead }
  offer_order(outlook, group, order, groups.ends(group, manoeuvre), price)
end

---How far the corner furthest from the pivot goes in a wheel of one degree.
---@param group ElementGroup
---@param degrees number Only its sign matters.
---@return number
local function per_degree(group, degrees)
  local right, ahead = groups.pivot(group, degrees > 0 and 1 or -1)
  local most = 0
  for i, place in ipairs(group.places) do
    local unit = group.members[i]
    most = math.max(most, (math.abs(place.right - right) + unit.width / 2) ^ 2
      + (math.abs(place.ahead - ahead) + unit.depth) ^ 2)
  end
  return math.sqrt(most) * math.pi / 180
end

---Into contact, lined up on the first enemy that any of it would meet.
---@param outlook ElementOutlook
---@param members Unit[]
---@param first Unit
---@param enemy Unit
---@param pace number
---@param price number
local function attack(outlook, members, first, enemy, pace, price)
  local edge = enemy:arc_of(first)
  local pose = first:against(enemy, edge)
  local group = groups.of(lists.merge({ first }, members))
  local manoeuvre = groups.manoeuvre_to(group, pose)
  local wheeling = manoeuvre.wheel ~= 0 and math.abs(manoeuvre.wheel) * per_degree(group, manoeuvre.wheel) or 0
  if math.abs(manoeuvre.wheel) > WIDEST_ATTACK or manoeuvre.ahead < 0
    or not ground.at_most(math.abs(manoeuvre.slide), base_widths(0.5)) then
    return
  elseif ground.at_most(wheeling + (manoeuvre.ahead ^ 2 + manoeuvre.slide ^ 2) ^ 0.5, pace) then
    return offer_order(outlook, group, { target = enemy, edge = edge }, groups.ends(group, manoeuvre), price)
  end
  -- Too far for this bound, so it lines up and closes as far as it can.
  local gap, spare = manoeuvre.ahead, (pace - wheeling) ^ 2 - manoeuvre.slide ^ 2
  manoeuvre.ahead = wheeling < pace and spare > 0 and math.min(gap - SHORT, math.sqrt(spare)) or -1
  local out_of_line = wheeling > 0 or math.abs(manoeuvre.slide) > 1
  if out_of_line and manoeuvre.ahead >= 0 and gap - manoeuvre.ahead <= paces(ZONE) and not first:condition("moved") then
    local ends = groups.ends(group, manoeuvre)
    offer_order(outlook, group, { to = { x = ends[1].x, y = ends[1].y }, facing = pose.facing }, ends, price)
  end
end

---Towards the nearest enemy, with what is left of its move straight ahead.
---@param outlook ElementOutlook
---@param group ElementGroup
---@param pace number
---@param price number
local function wheel(outlook, group, pace, price)
  local middle = ground.offset(group.pose, (groups.pivot(group, 1) + groups.pivot(group, -1)) / 2, 0)
  local enemy = outlook:nearest(middle, 1)[1]
  local wanted = enemy and route.turn(middle.facing, ground.bearing(middle, enemy)) or 0
  if math.abs(wanted) >= LEAST_WHEEL then
    local rate = per_degree(group, wanted)
    local degrees = math.floor(math.min(math.abs(wanted), pace / rate))
    local ahead = pace - degrees * rate
    offer(outlook, group, { wheel = wanted > 0 and degrees or -degrees, ahead = ahead, slide = 0 }, price)
  end
end

---@param outlook ElementOutlook
---@param members Unit[]
---@param lanes table<Unit, ElementLane>
local function suggest_for(outlook, members, lanes)
  local price = outlook:price(members)
  if not price then
    return
  end
  local pace, room, gap, first = math.huge, math.huge, math.huge, nil
  for _, unit in ipairs(members) do
    local lane = lanes[unit]
    pace, room = math.min(pace, lane.move), math.min(room, lane.room)
    if lane.enemy and not lane.follows then
      -- Of two at the same distance, the one with less far to slide leads.
      local extent = unit:extent_of(lane.enemy)
      local rank = lane.room + math.abs(extent.left + extent.right) / 100
      if not ground.at_most(gap, rank) then
        gap, first = rank, unit
      end
    end
  end
  if first then
    attack(outlook, members, first, lanes[first].enemy --[[@as Unit]], pace, price)
  end
  if members[1]:condition("moved") and (first or troops.is(members[1], "warband")) then
    return
  end
  local furthest = math.min(pace, room - SHORT)
  if furthest < LEAST and (first or room <= pace) then
    return
  end
  local group = groups.of(members)
  local wary = first and lanes[first].room - paces(ZONE) or furthest / 2
  for _, ahead in ipairs({ furthest, wary < furthest - SHORT and wary or nil }) do
    if ahead >= LEAST then
      offer(outlook, group, { wheel = 0, ahead = ahead, slide = 0 }, price)
    end
  end
  if not first and room > pace then
    wheel(outlook, group, pace, price)
  end
end

---The ways in which a group may split: by speed, and to leave behind those who are held up or cannot join an attack.
---@type (fun(unit: Unit, lane: ElementLane): any)[]
local SPLITS = {
  function(_, lane)
    return lane.move
  end,
  function(unit, lane)
    return (lane.enemy or lane.room > lane.move) and not troops.range(unit)
  end,
}

---@param outlook ElementOutlook
---@param members Unit[]
local function suggest_whole_and_parts(outlook, members)
  local lanes, seen, is_member = {}, {}, lists.set(members)
  for _, unit in ipairs(members) do
    lanes[unit] = lane_of(outlook, unit, is_member)
  end
  suggest_for(outlook, members, lanes)
  for _, split in ipairs(SPLITS) do
    local class, divides = {}, false
    for _, unit in ipairs(members) do
      local head = unit
      while lanes[head].follows do
        head = lanes[head].follows
      end
      class[unit] = split(head, lanes[head])
      divides = divides or class[unit] ~= class[members[1]]
    end
    for _, part in ipairs(divides and groups.among(members, outlook.neighbours, class) or {}) do
      if part[2] and #part < #members and seen[part[1]] ~= #part then
        seen[part[1]] = #part
        suggest_for(outlook, part, lanes)
      end
    end
  end
end

---@param outlook ElementOutlook
return function(outlook)
  local fresh, again = {}, {}
  for _, unit in ipairs(outlook.free) do
    local units = outlook.footing[unit].moves_made and again or fresh
    units[#units + 1] = unit
  end
  for _, units in ipairs({ fresh, again }) do
    for _, members in ipairs(groups.among(units, outlook.neighbours)) do
      if members[2] then
        suggest_whole_and_parts(outlook, members)
      end
    end
  end
end
