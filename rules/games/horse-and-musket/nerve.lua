-- A unit's nerve: its reactivity, and where it stands among steady, shaken, retreating and routing.
local fire = require("games.horse-and-musket.fire")

local nerve = {}

nerve.conditions = { "shaken", "retreating", "routing" }

---The published reactivities, which hold under any rulebook.
nerve.rated = { ["line-infantry"] = 4, militia = 2 }

---Stands in for the reactivity of a type from another rulebook.
nerve.unrated = house(4, "Reactivity of a unit that has no such stat")

---@param unit Unit
---@param options table With an option `reactivity`, read only if it is needed.
---@return number
function nerve.reactivity(unit, options)
  local own = unit:stat("reactivity", nerve.rated[unit.type] or math.huge)
  return own == math.huge and options.reactivity or own
end

---Whether it is anything worse than steady.
---@param unit Unit
---@return boolean
function nerve.shaken(unit)
  return (unit:condition("shaken") or unit:condition("retreating") or unit:condition("routing")) and true or false
end

---@param unit Unit
---@param state "shaken"|"retreating"|"routing"|nil Nil for steady.
function nerve.sink(unit, state)
  for _, condition in ipairs(nerve.conditions) do
    unit:set(condition, condition == state or nil)
  end
end

---Whether it has under half its figures.
---@param unit Unit
---@return boolean
function nerve.spent(unit)
  return 2 * unit.strength < unit.full_strength
end

---Whether this move's fire calls for a test: a quarter of the figures that it had, or any once it is spent.
---@param unit Unit
---@return boolean
function nerve.galled(unit)
  local lost = fire.losses(unit)
  return lost > 0 and unit.on_table and not unit:condition("routing")
    and (4 * lost >= unit.strength + lost or nerve.spent(unit))
end

return nerve
