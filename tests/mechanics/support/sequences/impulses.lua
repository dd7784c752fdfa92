return mechanic {
  name = "impulses",
  summary = "A die gives each impulse to a side. After it a 6 ends the turn, and after that another ends the battle.",
  battle = {
    turns = 10,
    phases = {
      {
        name = "impulse",
        orders = { "move" },
        player = function(sides)
          return sides[dice.d6() <= 3 and 1 or 2]
        end,
        next = function()
          return dice.d6() < 6 and "impulse" or nil
        end,
      },
    },
    ends = function()
      return dice.d6() == 6
    end,
  },
}
