-- What a side sees when it looks for moves, worked out once for all its candidates.

local contact = require("games.elements.contact")
local groups = require("games.elements.groups")
local lists = require("core.lists")
local pips = require("games.elements.pips")
local repeats = require("games.elements.repeats")
local terrain = require("games.elements.terrain")
local troops = require("games.elements.troops")

---How an element that may move stands.
---@class ElementFooting
---@field pose Pose
---@field move number In the going where it stands.
---@field in_bad_going boolean
---@field hampered boolean Whether it fights worse there.
---@field moves_made integer? In this bound.

---@class ElementOutlook
---@field found Candidate[]
---@field pips number
---@field side string
---@field command ElementCommand
---@field peril? integer By how many the general is outnumbered where he stands.
---@field free Unit[] Those who may move.
---@field fighting Unit[] Those with an enemy to their front.
---@field footing table<Unit, ElementFooting>
---@field enemies Unit[]
---@field enemy_poses table<Unit, Pose>
---@field neighbours table<Unit, Unit[]>
---@field partner table<Unit, Unit> The other rank of a pair of pikes.
---@field open_camp { x: number, y: number }? Where the enemy's camp followers stood, once they are gone.
local Outlook = {}
Outlook.__index = Outlook

---In base widths: how far about a point it looks for enemies, before it looks further.
local FIRST_LOOK = 4
---Up to this many enemies, it is quicker to measure to them all than to ask who is near.
local FEW = 16

-- Hints, where 1 is an element destroyed.
local EXTRA_PIP, BAD_GOING, PIKES_IN_DEPTH, GENERAL_OUTNUMBERED, GENERAL_FIGHTS = -0.01, 0.2, 0.25, -0.15, -0.2

---@param unit Unit
---@return boolean
local function holds_their_camp(unit)
  local camp = terrain.camp(unit)
  return camp ~= nil and (camp.side or unit.side) ~= unit.side
end

---@param unit Unit
---@return ElementFooting
local function footing_of(unit)
  local in_bad_going = terrain.bad(unit)
  return {
    pose = unit.pose,
    move = troops.move(unit, in_bad_going and "bad" or "good"),
    in_bad_going = in_bad_going,
    hampered = troops.hampered(unit),
    moves_made = unit:condition("moved"),
  }
end

---@param unit Unit
function Outlook:add_friend(unit)
  local touches, engaged = unit:contacts(), false
  for i = 1, #touches do
    local touch = touches[i]
    if touch.enemy then
      engaged = engaged or contact.is_close_combat(touch)
    elseif touch.mine == "rear" and touch.theirs == "front" and not self.partner[unit] and troops.is(unit, "pikes")
      and troops.is(touch.unit, "pikes") then
      self.partner[unit], self.partner[touch.unit] = touch.unit, unit
    end
  end
  if engaged then
    self.fighting[#self.fighting + 1] = contact.engaged_in_front(unit) and unit or nil
  elseif unit:stat("move") > 0 and repeats.may_move(unit) and not holds_their_camp(unit) then
    self.free[#self.free + 1] = unit
    self.footing[unit], self.neighbours[unit] = footing_of(unit), groups.neighbours(unit, touches)
  end
end

---@param point { x: number, y: number }
---@param enemies Unit[]
---@param count integer
---@return Unit[]
---@return number[] distances
function Outlook:nearest_among(point, enemies, count)
  local units, distances, worst = {}, {}, math.huge
  for i = 1, #enemies do
    local pose = self.enemy_poses[enemies[i]]
    local distance = (((pose.x - point.x) ^ 2 + (pose.y - point.y) ^ 2) ^ 0.5 + 0.5) // 1
    if distance < worst then
      local place = units[count] and count or #units + 1
      while place > 1 and distances[place - 1] > distance do
        units[place], distances[place] = units[place - 1], distances[place - 1]
        place = place - 1
      end
      units[place], distances[place] = enemies[i], distance
      worst = distances[count] or worst
    end
  end
  return units, distances
end

---The nearest enemies, nearest first. Distances are rounded, so that ties fall the same way from either side.
---@param point { x: number, y: number }
---@param count integer
---@return Unit[]
---@return number distance Of the first, between the middles of the front edges.
function Outlook:nearest(point, count)
  local reach = base_widths(FIRST_LOOK)
  while true do
    local enemies = #self.enemies <= FEW and self.enemies or ground.line(point, point):grown(reach):enemies(self.side)
    local units, distances = self:nearest_among(point, enemies, count)
    if distances[count] and distances[count] + 1 < reach or #enemies == #self.enemies then
      return units, distances[1] or math.huge
    end
    reach = 3 * reach
  end
end

---The hint for the price of moving these elements; nil if the side cannot pay it.
---@param members Unit[]
---@return number?
function Outlook:price(members)
  local cost = pips.cost(members, self.command)
  return cost <= self.pips and (cost - 1) * EXTRA_PIP or nil
end

---@param unit Unit
---@param footing ElementFooting
---@param pose Pose
---@return number
local function worth_of_ground(unit, footing, pose)
  if not footing.hampered then
    return 0
  end
  return (footing.in_bad_going and BAD_GOING or 0) - (terrain.bad(unit:base(nil, pose)) and BAD_GOING or 0)
end

---By how many the enemy would outnumber its friends around an element at that pose.
---@param unit Unit
---@param pose Pose
---@param members Unit[] Those who go with it.
---@return integer
local function outnumbered(unit, pose, members)
  local excess, side = 1 - #members, unit.side
  for _, other in ipairs(unit:base(nil, pose):grown(base_widths(1.5)):units()) do
    excess = excess + (other.side ~= side and 1 or lists.has(members, other) and 0 or -1)
  end
  return math.max(0, excess)
end

---Adds a move to the candidates, with hints for the going, the general's safety and keeping pikes in two ranks.
---@param order Action
---@param members Unit[]
---@param poses Pose[]
---@param hint number
function Outlook:offer(order, members, poses, hint)
  local ends = {}
  for i = 1, #members do
    local unit = members[i]
    local partner = self.partner[unit]
    ends[i] = { unit = unit, pose = poses[i] }
    hint = hint + worth_of_ground(unit, self.footing[unit], poses[i])
    if unit == self.command.general then
      self.peril = self.peril or outnumbered(unit, unit.pose, { unit })
      hint = hint + GENERAL_OUTNUMBERED * (outnumbered(unit, poses[i], members) - self.peril)
        + (order.edge == "front" and GENERAL_FIGHTS or 0)
    end
    if partner and not lists.has(members, partner) then
      hint = hint - PIKES_IN_DEPTH
    elseif partner and order.target then
      hint = hint + PIKES_IN_DEPTH / 2
    end
  end
  self.found[#self.found + 1] = { order = order, ends = ends, hint = hint }
end

---@param side string
---@return ElementOutlook
return function(side)
  local outlook = setmetatable({
    found = {},
    pips = pips.left(),
    side = side,
    command = pips.command(side),
    free = {},
    fighting = {},
    footing = {},
    enemies = {},
    enemy_poses = {},
    neighbours = {},
    partner = {},
  }, Outlook)
  for _, unit in ipairs(game.units()) do
    if unit.side == side then
      if unit.on_table then
        outlook:add_friend(unit)
      end
    elseif unit.on_table then
      outlook.enemies[#outlook.enemies + 1], outlook.enemy_poses[unit] = unit, unit.pose
    elseif unit.type == "camp-followers" then
      local place = ground.offset(unit.pose, 0, -unit.depth / 2)
      outlook.open_camp = ground.under(place, "camp") and place or outlook.open_camp
    end
  end
  return outlook
end
