-- Which of a unit's stands are in a melee: those that touch an enemy, and those that overlap one.
local around = require("lib.around")
local fights = require("core.fights")
local lists = require("core.lists")
local stands = require("lib.stands")

local line = {}

local OPPOSITE = { left = "right", right = "left" }

---A stand just beyond the end of a contact to the front.
---@class Overlap
---@field side "left"|"right" Of the unit whose line it lengthens.
---@field enemy Unit
---@field area Area
---@field stand Stand? If it is the unit's own.
---@field friend Unit? If it is a neighbour's.

---@class FightingLine
---@field stands Stand[] All of them.
---@field touching Stand[]
---@field overlaps Overlap[]

---The edge on which a unit meets an enemy. One that strikes with a front corner meets him with its front.
---@param unit Unit
---@param contact Contact
---@return Edge
function line.edge_of(unit, contact)
  local corner = contact.mine == "front-left" or contact.mine == "front-right"
  return corner and "front" or fights.edge_towards(unit, contact.unit)
end

---The enemies that it is fighting, by the edge on which it meets them.
---@param unit Unit
---@return table<Edge, Unit> The first on each edge.
function line.engaged_edges(unit)
  local edges = {}
  for _, contact in ipairs(fights.engagements(unit)) do
    local edge = line.edge_of(unit, contact)
    edges[edge] = edges[edge] or contact.unit
  end
  return edges
end

---Where edges meet, a stand that has only a corner on the enemy is not touching him but overlapping.
---@param unit Unit
---@param all Stand[]
---@param contact Contact
---@return Stand[]
local function in_contact(unit, all, contact)
  local shared = unit:extent_of(contact.line)
  local met = lists.filter(all, function(stand)
    return ground.at_most(ground.distance(stand.area, contact.unit), 0)
  end)
  local along = lists.filter(met, function(stand)
    local own = unit:extent_of(stand.area)
    return stands.shared_width(own, shared) > 0
      or not ground.at_most(math.min(own.front, shared.front), math.max(own.back, shared.back))
  end)
  return #along > 0 and along or met
end

---@param unit Unit
---@param enemy Unit
---@param side "left"|"right"
---@return Overlap?
local function neighbours_overlap(unit, enemy, side)
  for _, contact in ipairs(enemy:overlaps()) do
    local friend = contact.unit
    if contact.mine == OPPOSITE[side] and friend.side == unit.side and not around.engaged(friend)
      and not friend:condition("routing") and ground.at_most(ground.distance(unit, friend), 0) then
      local stand = stands.touching(friend, enemy)[1]
      return stand and { side = side, enemy = enemy, area = stand.area, friend = friend }
    end
  end
end

---@param unit Unit
---@return FightingLine
function line.of(unit)
  local all, touching, overlaps = stands.of(unit), {}, {}
  local faced, counted = {}, {}
  for _, contact in ipairs(fights.engagements(unit)) do
    for _, stand in ipairs(in_contact(unit, all, contact)) do
      if not counted[stand] then
        touching[#touching + 1], counted[stand] = stand, true
      end
      faced[stand] = faced[stand] or line.edge_of(unit, contact) == "front" and contact.unit
    end
  end
  local files = unit.files
  for file = 1, files do
    local enemy = faced[all[file]]
    for side, beside in pairs(enemy and { left = file - 1, right = file + 1 } or {}) do
      if beside < 1 or beside > files then
        overlaps[#overlaps + 1] = neighbours_overlap(unit, enemy, side)
      elseif not counted[all[beside]] then
        counted[all[beside]] = true
        overlaps[#overlaps + 1] = { side = side, enemy = enemy, area = all[beside].area, stand = all[beside] }
      end
    end
  end
  return { stands = all, touching = touching, overlaps = overlaps }
end

---Writes in the ledger the die that an overlap is worth.
---@param unit Unit
---@param overlap Overlap
function line.record(unit, overlap)
  ledger.area(overlap.area, "a base of %s overlaps %s", overlap.friend or unit, overlap.enemy)
  ledger.factor(unit, 1, "an overlapping base on its %s", overlap.side)
end

return line
