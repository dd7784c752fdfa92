-- Strength as the Kriegsspiel counts it. A rulebook that counts in points gives its types `points_each = 1`;
-- elsewhere a stand is worth many points, and a loss of part of one is carried in the condition `odd_points`.
local tables = require("games.kriegsspiel.tables")

local points = {}

local UNRATED = 0
local HOUSE_STANDS_IN_A_BODY = 4

---@param unit Unit
---@return Arm
function points.arm(unit)
  return unit:is("mounted") and "cavalry" or "infantry"
end

---@param unit Unit
---@return number points What each point of its `strength` is worth.
function points.each(unit)
  local each = unit:stat("points_each", UNRATED)
  return each > UNRATED and each or tables.bodies[points.arm(unit)].points / HOUSE_STANDS_IN_A_BODY
end

---Says how the unit's strength becomes points, unless its rulebook or the position has said so.
---@param unit Unit
function points.explain(unit)
  if unit:stat("points_each", UNRATED) <= UNRATED then
    local body = tables.bodies[points.arm(unit)]
    ledger.house.note("%s: a strength of %s counts as one %s of %s points", unit, HOUSE_STANDS_IN_A_BODY, body.name,
      body.points)
  end
end

---Takes points off the unit's strength, to the nearest whole, and carries the rest to its next loss.
---@param unit Unit
---@param lost number Negative to give points back.
---@param why string
function points.lose(unit, lost, why)
  if lost == 0 or not unit.on_table then
    return
  end
  local each = points.each(unit)
  local owed = lost + (tonumber(unit:condition("odd_points")) or 0)
  local whole = math.max(math.floor(owed / each + 0.5), unit.strength - unit.full_strength)
  local odd = owed - whole * each
  unit:set("odd_points", odd ~= 0 and whole < unit.strength and odd or nil)
  if whole ~= lost then
    ledger.house.note("%s %s %s points (%s), counted to the nearest %s with the rest carried over", unit,
      lost > 0 and "loses" or "is spared", math.abs(lost), why, each)
  end
  unit:lose(whole, "%s", why)
end

---What a table of losses for each half battalion or squadron comes to, for the unit as it first stood.
---@param unit Unit
---@param rates { infantry: integer, cavalry: integer }
---@return number
function points.toll(unit, rates)
  local arm = points.arm(unit)
  return rates[arm] * unit.full_strength * points.each(unit) / tables.bodies[arm].points
end

return points
