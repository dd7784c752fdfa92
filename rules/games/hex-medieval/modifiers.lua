-- What hex-medieval adds to melees and morale tests. All of it is house.
local around = require("lib.around")
local cells = require("lib.cells")
local troops = require("games.hex-medieval.troops")

local modifiers = {}

local CAUGHT = { flank = -1, rear = -2 }
local MOUNTED_IN_BAD_GOING = -2

---@param found Modifier[]
---@param value number
---@param why string
local function add(found, value, why)
  found[#found + 1] = value ~= 0 and { type = "score", value = value, why = why, house = true } or nil
end

---@param unit Unit
---@param fight Fight
---@return Modifier[]
function modifiers.melee(unit, fight)
  local found, worst = {}, "front"
  for _, enemy in ipairs(unit.side == fight.attacker.side and fight.defenders or fight.attackers) do
    local aspect = around.aspect(unit, enemy)
    worst = (CAUGHT[aspect] or 0) < (CAUGHT[worst] or 0) and aspect or worst
  end
  add(found, CAUGHT[worst] or 0, "attacked in the " .. worst)
  add(found, unit:is("mounted") and ground.going(unit) == "bad" and MOUNTED_IN_BAD_GOING or 0, "mounted in bad going")
  if unit.strength > troops.MOST_STANDS then
    -- The half keeps the product from rounding down to a stand too few.
    local share = (troops.MOST_STANDS + 0.5) / unit.strength
    found[#found + 1] = { type = "multiplier", value = share, why = "four stands at most can fight", house = true }
  end
  return found
end

---Class D tests with no modifier, and each class is one better than the next.
---@param unit Unit
---@return Modifier[]
function modifiers.morale(unit)
  local found, class = {}, troops.class(unit)
  add(found, 4 - class, "class " .. string.sub("ABCDE", class, class))
  add(found, cells.generals_with(unit)[1] and 1 or 0, "a general is with it")
  return found
end

return modifiers
