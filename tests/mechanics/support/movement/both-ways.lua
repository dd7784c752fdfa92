local sight = require("core.sight")

return mechanic {
  name = "both-ways",
  summary = "The order `look` is refused if anyone sees another who does not see him.",
  actions = {
    look = function()
      for _, a in ipairs(game.units()) do
        for _, b in ipairs(game.units()) do
          if a ~= b and a.on_table and b.on_table and sight.obstacle(a, b) then
            ledger.note("%s cannot see %s", a, b)
            if not sight.obstacle(b, a) then
              game.refuse("%s sees %s, who does not see him", b, a)
            end
          end
        end
      end
    end,
  },
}
