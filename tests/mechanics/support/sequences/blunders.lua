local battle = require("core.battle")

local blunder = step("blunder", function()
  if dice.d6() == 1 then
    battle.end_phase()
  end
end)

return mechanic {
  name = "blunders",
  summary = "An order that may end the phase, and three phases more.",
  options = { wind = house(3, "The strength of the wind") },
  actions = {
    blunder = function()
      game.queue(blunder)
    end,
  },
  adds_phases = {
    { name = "dusk", after = "a phase that this game lacks", opens = function() end },
    { name = "fall back", after = "orders", orders = { "withdraw" } },
    {
      name = "weather",
      first = true,
      opens = function(_, options)
        ledger.note("The wind is %s", options.wind)
      end,
    },
  },
}
