local melee = require("core.melee")

return mechanic {
  name = "own-charge",
  summary = "A charge puts the unit against its target's front, and only the attacker strikes.",
  actions = {
    charge = function(action)
      action.unit:place(action.unit:against(action.target, "front"), "charges")
      melee.begin(action)
    end,
  },
  melee = function(fight)
    fight.defender:lose(dice.d6(fight.attacker))
  end,
}
