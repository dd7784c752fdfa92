-- Second lines: who stands behind a unit, and whether at the proper distance.
local around = require("lib.around")
local beaten = require("games.kriegsspiel.beaten")
local lists = require("core.lists")
local points = require("games.kriegsspiel.points")

local lines = {}

---In paces, from the first line's rear to the second line's front, both limits included.
---@type table<Arm, { nearest: integer, furthest: integer }>
local INTERVALS = {
  infantry = { nearest = 150, furthest = 400 },
  cavalry = { nearest = 400, furthest = 800 },
}

---@param unit Unit
---@param too_close boolean
---@return Unit[]
local function behind(unit, too_close)
  local arm = points.arm(unit)
  local interval = INTERVALS[arm]
  return lists.filter(around.behind(unit, paces(interval.furthest)), function(friend)
    return friend:is("foot", "mounted") and not friend:is("artillery") and points.arm(friend) == arm
      and unit:facing(friend) == "same" and not around.engaged(friend)
      and too_close ~= ground.at_most(paces(interval.nearest), ground.distance(unit, friend))
  end)
end

---The nearest friend of its own arm that stands at the proper distance behind it, and is fit to fight.
---@param unit Unit
---@return Unit?
function lines.second(unit)
  return lists.filter(behind(unit, false), function(friend)
    return beaten.can_defend(friend) and not friend:condition("routing")
  end)[1]
end

---Those that would be its second line if they kept their distance, nearest first.
---@param unit Unit
---@return Unit[]
function lines.too_close(unit)
  return behind(unit, true)
end

---The least distance at which it can stand in second line.
---@param unit Unit
---@return number
function lines.interval(unit)
  return paces(INTERVALS[points.arm(unit)].nearest)
end

---@param unit Unit
---@param friend Unit
function lines.record(unit, friend)
  local interval = INTERVALS[points.arm(unit)]
  ledger.measure(unit, friend, nil, "from %s back to %s, where a second line belongs at %s to %s paces", unit, friend,
    interval.nearest, interval.furthest)
end

return lines
