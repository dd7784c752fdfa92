local fire = require("games.horse-and-musket.fire")
local zones = require("games.horse-and-musket.zones")

return mechanic {
  name = "fire-zones",
  summary = "A unit's zone is its front out to firing range, and a move that crosses one draws fire.",
  source = "Alberto Giorgi's Napoleonic rules",
  options = { deepest_zone = zones.deepest },
  stats = { "zone" },
  lengths = { "zone" },
  conditions = { "moved", "reformed", "routing" },

  zone = function(move, options)
    move.unit:set("moved", true)
    -- The fire that a charge draws belongs with its target's reaction.
    if move.kind ~= "charge" then
      zones.draw_fire(move.unit, move.to, options.deepest_zone)
    end
  end,

  gestures = {
    zones = function(unit, options)
      for _, enemy in ipairs(game.enemies(unit.side)) do
        local zone = not fire.hindrance(enemy) and zones.of(enemy, options.deepest_zone)
        if zone then
          ledger.area(zone, "the zone of %s", enemy)
        end
      end
    end,
  },
}
