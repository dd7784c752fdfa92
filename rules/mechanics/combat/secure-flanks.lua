local around = require("lib.around")
local blows = require("lib.blows")
local lists = require("core.lists")
local melee = require("core.melee")

local SECURED_WITHIN = inches(3)
local FLANK_CHARGE = 2
-- Terrain must reach into an area to be found, and a barrier at exactly 3 in counts.
local PAST_THE_LIMIT = 0.2

---@param unit Unit
---@param edge Edge
---@return boolean
local function secure(unit, edge)
  local flank = unit:base(edge)
  for _, friend in ipairs(around.friends(unit, SECURED_WITHIN)) do
    local near = ground.at_most(ground.distance(flank, friend), SECURED_WITHIN)
    if near and unit:arc_of(friend) == edge and not friend:condition("routing") then
      ledger.measure(flank, friend, SECURED_WITHIN, "%s secures the %s flank of %s", friend, edge, unit)
      return true
    end
  end
  local beside = unit:zone(edge, SECURED_WITHIN + PAST_THE_LIMIT)
  for _, feature in ipairs(ground.terrain(beside)) do
    if feature.going ~= "good" or feature.traits.water then
      ledger.area(beside, "%s secures the %s flank of %s", feature.name, edge, unit)
      return true
    end
  end
  ledger.area(beside, "%s has no friend or barrier within %l of its %s flank", unit, SECURED_WITHIN, edge)
  return false
end

---@param unit Unit
---@return boolean
local function at_disadvantage(unit)
  local cavalry = lists.filter(around.opponents(unit), function(enemy)
    return enemy:is("mounted")
  end)
  return #cavalry > 0 and not (secure(unit, "left") and secure(unit, "right"))
end

---The first unit that is charging the defender's flank or rear.
---@param fight Fight
---@return Unit?
local function flank_charger(fight)
  return lists.filter(fight.charging or {}, function(unit)
    return lists.has(around.opponents(fight.defender, "left", "right", "rear"), unit)
  end)[1]
end

local VERDICTS = { destroy = "%s destroys %s", rout = "%s routs %s", hold = "%s strikes %s, which holds" }

local strike = step("flank-charge", function(charge)
  local fight = charge.fight
  local charger, target = charge.handful.unit, fight.defender
  local hits, outcome = dice.hits(charge.handful), "destroy"
  if hits < target.strength then
    local why = charge.penalty < 0 and "charged by cavalry with a flank open" or "charged in flank or rear"
    local holds = not target:condition("routing") and rules.call("morale", target, charge.penalty, why)
    outcome = holds and "hold" or "rout"
  end
  local losses = blows.inflict(hits, { target })
  game.verdict(melee.subject(fight), VERDICTS[outcome], charger, target)
  melee.conclude({ winner = charger, loser = target, margin = losses, losses = losses, outcome = outcome,
    fight = fight, tested = true })
end)

return mechanic {
  id = "C15",
  name = "secure-flanks",
  summary = "Open flanks are a weakness against cavalry; a flank charge rolls double dice and gets no reply.",
  text = [[
    - A flank is secure if a friend that is not routing stands in that flank's arc, within 3 in of it. A natural
      barrier straight out from it serves too: by house rules, any water, bad going or impassable terrain within 3 in,
      but not the table edge.
    - Unless both flanks are secure, a unit that fights `mounted` troops is at a disadvantage. The house value is -1,
      to its score in melee and to the morale test below.
    - A charge on a flank or the rear rolls double dice. The dice are house: one for each point of strength, and each
      5 or 6 removes one. Nobody else rolls in that round. Other melees are left to the rulebook.
    - The target tests morale, and routs if it fails (house). Even if it holds, it takes the charger's hits and does
      not reply.
  ]],
  options = {
    disadvantage = house(1, "Penalty against cavalry for a flank that is not secure", { least = 0 }),
    hit_on = house(5, "Lowest die that hits in a flank charge", { least = 1, most = 6, whole = true }),
  },
  traits = { "mounted" },
  conditions = { "routing" },
  resolver = "pool",
  takes = { melee = blows.takes },
  gives = { melee = { "score" } },

  modifies = {
    melee = function(unit, fight, options)
      if not (unit == fight.defender and flank_charger(fight)) and at_disadvantage(unit) then
        local why = "to its score, against cavalry with a flank open"
        return { { type = "score", value = -options.disadvantage, why = why, house = true } }
      end
    end,
  },

  applies = {
    melee = function(fight)
      return flank_charger(fight) ~= nil
    end,
  },

  strikes = "both",
  melee = function(fight, options)
    local charger, target = flank_charger(fight) --[[@as Unit]], fight.defender
    local count = charger.strength
    ledger.house.factor(charger, count, "a die for each point of strength")
    ledger.factor(charger, count * (FLANK_CHARGE - 1), "doubled, as it charges the %s", around.aspect(target, charger))
    local tally = blows.count(charger, count * FLANK_CHARGE, fight)
    local cover = rules.modifiers("melee", target, fight)
    ledger.total(target, 0, "dice, as it cannot reply")
    local penalty = at_disadvantage(target) and -options.disadvantage or 0
    game.queue(strike, { fight = fight, handful = blows.handful(tally, cover, options.hit_on), penalty = penalty })
  end,
}
