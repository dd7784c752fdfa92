local melee = require("core.melee")

local UNRATED = math.huge

---@param unit Unit
---@param fight Fight
---@param options table
---@return number
local function factor_of(unit, fight, options)
  local factor = unit:stat("factor", UNRATED)
  if factor == UNRATED then
    factor = options.factor
    ledger.factor(unit, factor, "it has no factor of its own")
  else
    ledger.factor(unit, factor, "its factor")
  end
  local modifiers = rules.modifiers("melee", unit, fight)
  factor = (factor + modifiers.score) * modifiers.multiplier
  ledger.total(unit, factor, "factor")
  return factor
end

return mechanic {
  name = "opposed",
  summary = "Each side adds a die to its factor. The lower recoils, and is destroyed at half or less.",
  text = [[
    - Each side's chief unit adds a d6 to its `stats.factor`, after modifiers.
    - The lower total recoils, and is destroyed at half the winner's or less. A tie does nothing.
  ]],
  house = true,
  options = { factor = house(3, "Factor of a unit that has no stat 'factor'") },
  stats = { "factor" },
  takes = { melee = { "score", "multiplier" } },

  strikes = "both",
  melee = function(fight, options)
    local winner, loser = fight.attacker, fight.defender
    local high, low = factor_of(winner, fight, options), factor_of(loser, fight, options)
    high = high + dice.d6(winner, "melee")
    low = low + dice.d6(loser, "melee")
    ledger.note("%s scores %s, and %s scores %s", winner, high, loser, low)
    if high == low then
      return game.verdict(melee.subject(fight), "a tie")
    elseif high < low then
      winner, loser, high, low = loser, winner, low, high
    end
    local doubled = 2 * low <= high
    game.verdict(melee.subject(fight), doubled and "%s doubles %s" or "%s beats %s", winner, loser)
    melee.conclude({
      winner = winner,
      loser = loser,
      margin = high - low,
      outcome = doubled and "destroy" or "recoil",
      why = doubled and "it scored half or less" or nil,
      fight = fight,
    })
  end,
}
