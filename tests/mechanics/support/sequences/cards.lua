local turns = require("lib.turns")

return mechanic {
  name = "cards",
  summary = "Each unit moves when its card is drawn, unless the turn has ended first.",
  battle = { turns = 10, phases = turns.by_cards({ name = "activation", orders = { "move" } }, 1) },
}
