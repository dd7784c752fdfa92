local turns = require("lib.turns")

return mechanic {
  name = "tests",
  summary = "Each unit moves only if it passes a test.",
  battle = { turns = 10, phases = turns.for_each_player({ turns.by_dice({ name = "orders", orders = { "move" } }) }) },
}
