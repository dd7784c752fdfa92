-- The points that each side has when a game ends. A gun or a free man scores his `stats.worth`.
local guns = require("games.little-wars.guns")

local score = {}

local FOR_THE_WIN = 100
local PER_PRISONER = 0.5

---Men and guns that have got off the table, or have yet to come on, count with the rest.
---@param side string
---@return { guns: number, men: number, prisoners: number }
local function points_of(side)
  local points = { guns = 0, men = 0, prisoners = 0 }
  for _, unit in ipairs(game.units()) do
    if unit:is("unmanned") then
      local count = (guns.holder(unit) == side and unit.strength or 0) + (unit.side ~= side and unit.prisoners or 0)
      points.guns = points.guns + count * unit:stat("worth", 1)
    else
      points.men = points.men + (unit.side == side and unit.strength * unit:stat("worth", 1) or 0)
      -- A prisoner counts as much to his own side as to his captors.
      points.prisoners = points.prisoners + unit.prisoners * PER_PRISONER
    end
  end
  return points
end

---Writes both scores in the ledger and in the note `score`.
---@param sides string[]
---@param winner string? Without one, the points for the win are shared.
function score.reckon(sides, winner)
  local totals = {}
  ledger.heading("The score")
  for _, side in ipairs(sides) do
    local points = points_of(side)
    local win = not winner and FOR_THE_WIN / 2 or winner == side and FOR_THE_WIN or 0
    totals[side] = win + points.guns + points.men + points.prisoners
    ledger.result("%s scores %s: %s for the result, %s for guns, %s for men, %s for prisoners taken and lost", side,
      totals[side], win, points.guns, points.men, points.prisoners)
  end
  game.remember("score", totals)
end

return score
