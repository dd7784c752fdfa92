local around = require("lib.around")
local blows = require("lib.blows")
local melee = require("core.melee")

return mechanic {
  id = "C08",
  name = "flank-extra-die",
  summary = "An extra die on the flank of an engaged enemy; in the rear, re-roll misses too.",
  text = [[
    - Only the acting unit rolls: `stats.close_combat` dice. Any 5 or 6 destroys its target.
    - If the target is already fighting to its front, an attack or a charge on its flank rolls one more die.
    - On the rear of such a target it rolls one more, and re-rolls its misses.
    - Troops with no dice of their own get these too.
  ]],
  options = {
    dice = published(1, "Dice of a unit that has no stat 'close_combat'", { least = 0, whole = true }),
    kill_on = published(5, "Lowest die that destroys the target", { least = 1, most = 6, whole = true }),
  },
  stats = { "close_combat" },
  takes = { melee = blows.takes },

  strikes = "acting",
  melee = function(fight, options)
    local attacker, target = fight.attacker, fight.defender
    local count = attacker:stat("close_combat", options.dice)
    ledger.factor(attacker, count, "its close-combat dice")
    local aspect = around.engaged(target, "front") and around.aspect(target, attacker) or "front"
    if aspect ~= "front" then
      count = count + 1
      ledger.factor(attacker, 1, "strikes the %s of an enemy that is fighting to its front", aspect)
    end
    local tally = blows.count(attacker, count, fight)
    local handful = blows.handful(tally, rules.modifiers("melee", target, fight), options.kill_on)
    if aspect == "rear" then
      handful.reroll_misses = true
      ledger.note("%s re-rolls its misses, as it strikes from behind", attacker)
    end
    local hits = dice.hits(handful)
    if hits == 0 then
      return game.verdict(melee.subject(fight), "%s survives", target)
    end
    game.verdict(melee.subject(fight), "%s destroys %s", attacker, target)
    melee.conclude({ winner = attacker, loser = target, margin = hits, outcome = "destroy", fight = fight })
  end,
}
