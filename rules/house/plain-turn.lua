local candidates = require("lib.candidates")
local turns = require("lib.turns")

local PROMPT = "Give each unit one order, such as to move, charge or shoot"

return mechanic {
  name = "plain-turn",
  summary = "Each side in turn gives every unit one order, and then all melees are fought.",
  text = [[
    - The first player gives each unit one order, in any sequence: a move, a charge, a shot, a withdrawal, or any
      action of a mechanic in use. A charge squares up to the edge that it strikes, if there is room.
    - Then a round of every melee is fought, with that player acting.
    - The second player does likewise, and the turn ends: routers run and pursuers follow.
    - An army breaks when half its worth is dead, taken, routing or gone. Each point of strength is worth
      `stats.worth`, or 1.
  ]],
  house = true,
  battle = {
    turns = 20,
    phases = turns.sequence(
      turns.for_each_player({
        { name = "orders", orders = "any", prompt = PROMPT, candidates = candidates.of },
        { name = "melees", opens = turns.melees },
      }),
      { turns.the_end }
    ),
  },
}
