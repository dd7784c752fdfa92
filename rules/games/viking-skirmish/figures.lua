-- What a figure is worth in a skirmish. The stat lines are house values, for those whose stats do not say.
local around = require("lib.around")
local stands = require("lib.stands")

local figures = {}

---@type table<string, { melee: integer, armor: integer, attacks: integer, shield: boolean? }>
local LINES = {
  jarl = { melee = 5, armor = 3, attacks = 3, shield = true },
  huskarl = { melee = 4, armor = 3, attacks = 1, shield = true },
  berserker = { melee = 4, armor = 1, attacks = 2 },
  bondi = { melee = 3, armor = 2, attacks = 1, shield = true },
  ["bondi-archer"] = { melee = 2, armor = 1, attacks = 1 },
  spears = { melee = 3, armor = 2, attacks = 1, shield = true },
  knights = { melee = 4, armor = 3, attacks = 1 },
}
local ANYONE_ELSE = { melee = 3, armor = 2, attacks = 1 }
local UNRATED = math.huge

---@type table<string, string>
local ALIKE = { general = "jarl", blades = "huskarl", warband = "berserker", bows = "bondi-archer" }

---@param kind string A troop type.
---@return { melee: integer, armor: integer, attacks: integer, shield: boolean? }
function figures.line(kind)
  return LINES[ALIKE[kind] or kind] or ANYONE_ELSE
end

---@param unit Unit
---@param name "melee"|"armor"|"attacks"
---@return number
function figures.stat(unit, name)
  local value = unit:stat(name, UNRATED)
  if value == UNRATED then
    value = figures.line(unit.type)[name]
    ledger.house.note("%s: %s %s", unit, name, value)
  end
  return value
end

---@param unit Unit
---@return boolean
function figures.shielded(unit)
  return not unit:is("shieldless") and (unit:is("shield") or figures.line(unit.type).shield == true)
end

---A round base is one figure, whose strength is the wounds that it can take.
---@param unit Unit
---@return integer
function figures.in_front_rank(unit)
  return unit.round and 1 or math.min(unit.strength, unit.files)
end

---@param unit Unit
---@param enemy Unit
---@return integer
function figures.touching(unit, enemy)
  return unit.round and 1 or math.max(1, #stands.touching(unit, enemy))
end

---How far the middle of its base is from where it began the turn.
---@param unit Unit
---@return number
function figures.gone(unit)
  return ground.distance(around.start_of(unit):centre(), unit:base():centre())
end

return figures
