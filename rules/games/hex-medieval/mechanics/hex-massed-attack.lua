local around = require("lib.around")
local cells = require("lib.cells")
local fights = require("core.fights")
local hexes = require("games.hex-medieval.hexes")
local lists = require("core.lists")
local melee = require("core.melee")
local moves = require("core.moves")
local order = require("lib.order")
local wall = require("games.hex-medieval.shield-wall")

---`leader`, and all the others who are attacking `target`. A unit with two enemies to its front attacks the first.
---@param target Unit
---@param leader Unit
---@return Unit[]
local function massed_on(target, leader)
  return lists.merge({ leader }, lists.filter(around.opponents(target), function(unit)
    return unit.side == leader.side and around.opponents(unit, "front")[1] == target
  end))
end

---One unit against all who attack it, whichever side is acting. A recoil decides a fight, even if it is followed up.
---@param fight Fight?
---@return Fight?
local function narrowed(fight)
  if fight and (fight.attacker.fate == "recoiled" or fight.defender.fate == "recoiled") then
    return nil
  elseif fight then
    local attackers, defenders = massed_on(fight.defender, fight.attacker), massed_on(fight.attacker, fight.defender)
    fight.attackers = #attackers >= #defenders and attackers or { fight.attacker }
    fight.defenders = #attackers >= #defenders and { fight.defender } or defenders
  end
  return fight
end

---@param action Action
---@return Fight[]
local function find_fights(action)
  if action.unit or action.target then
    return { narrowed(fights.find(action)[1]) }
  end
  local found, placed = {}, {}
  for _, line in ipairs(fights.find(action)) do
    for _, unit in ipairs(line.attackers) do
      local fight = not lists.has(placed, unit) and narrowed(fights.find({ unit = unit })[1])
      if fight and not lists.has(placed, fight.defender) then
        found[#found + 1] = fight
        lists.merge(placed, fights.members(fight))
      end
    end
  end
  return found
end

---@param unit Unit
---@param options table
---@return number
local function factor_of(unit, options)
  return unit:stat("factor", options.factors[unit:is("heavy") and 3 or unit:is("light") and 1 or 2] or 0)
end

---@param unit Unit
---@param options table
---@return number
local function impact_of(unit, options)
  return unit:stat("impact", unit:is("mounted") and options.impact or 0)
end

---@param units Unit[]
---@param value_of fun(unit: Unit, options: table): number
---@param what string
---@param options table
---@return number
local function best_of(units, value_of, what, options)
  local best = units[1]
  for _, unit in ipairs(units) do
    best = value_of(unit, options) > value_of(best, options) and unit or best
  end
  ledger.factor(units[1], value_of(best, options), "the best %s, that of %s", what, best)
  return value_of(best, options)
end

---The score of units that fight as one, and how many dice they add to it.
---@param units Unit[]
---@param enemy Unit
---@param fight Fight
---@param options table
---@return { unit: Unit, score: number, dice: integer }
local function muster(units, enemy, fight, options)
  local chief, score, general = units[1], 0, nil
  for _, unit in ipairs(units) do
    local disrupted, modifiers = order.disordered(unit), rules.modifiers("melee", unit, fight)
    local stands = disrupted and 0 or math.floor(unit.strength * modifiers.multiplier)
    ledger.factor(chief, stands, disrupted and "%s is disrupted, so its stands do not count" or "stands of %s", unit)
    score, general = score + stands + modifiers.score, general or cells.generals_with(unit)[1]
  end
  score = score + best_of(units, factor_of, "combat factor", options)
  if fight.charge and chief == fight.attacker then
    score = score + best_of(units, impact_of, "impact bonus", options)
  end
  if chief:height() > enemy:height() then
    score = score + options.uphill
    ledger.factor(chief, options.uphill, "uphill")
  end
  ledger.total(chief, score, general and "to add to two dice, as %s is there" or "to add to a die", general)
  return { unit = chief, score = score, dice = general and 2 or 1 }
end

---@param unit Unit
---@param options table
---@return boolean
local function stands_in_wall(unit, options)
  local ends = wall.of(unit, options)
  if ends then
    ledger.note("%s is in a shield wall, from %s to %s", unit, ends[1], ends[2])
  end
  return ends ~= nil
end

---@param unit Unit
---@param margin number
---@param options table
local function suffer(unit, margin, options)
  if margin >= options.break_at then
    hexes.lose(unit, 1, "beaten by %s", margin)
    order.disrupt(unit, "disrupted", "beaten by %s", margin)
  end
end

local follow_up = step("massed-follow-up", hexes.follow_up)

local fight_out = step("massed-attack", function(round, options)
  local fight, totals = round.fight, {}
  for i, side in ipairs(round) do
    totals[i] = side.score + dice.sum({ unit = side.unit, count = side.dice, why = "melee" })
  end
  ledger.note("%s scores %s, and %s scores %s", fight.attacker, totals[1], fight.defender, totals[2])
  local margin, won = math.abs(totals[1] - totals[2]), totals[1] > totals[2]
  if margin == 0 then
    return game.verdict(melee.subject(fight), "a tie")
  end
  local winner, losers = won and fight.attacker or fight.defender, won and fight.defenders or fight.attackers
  local outcome = margin >= options.flee_at and "flee" or "recoil"
  local verb = outcome == "flee" and "puts to flight" or margin >= options.break_at and "breaks into" or "beats"
  game.verdict(melee.subject(fight), "%s %s %s", winner, verb, losers[1])
  for i, loser in ipairs(losers) do
    suffer(loser, margin, options)
    if i > 1 and loser.on_table then
      melee.drive_off(loser, winner, outcome)
    end
  end
  local result = { winner = winner, loser = losers[1], margin = margin, fight = fight }
  result.losses, result.outcome = margin >= options.break_at and 1 or 0, losers[1].on_table and outcome or "destroy"
  melee.conclude(result)
  if result.outcome ~= "hold" and not rules.fills("pursuit") then
    game.queue(follow_up, { winner = winner, loser = result.loser, from = result.from })
  end
end)

return mechanic {
  id = "C03",
  name = "hex-massed-attack",
  source = "Hordes & Heroes",
  ground = "hex",
  summary = "Up to six units attack one and fight as one; a shield wall never recoils.",
  text = [[
    - Every unit that has the target to its front joins the attack, so six at most. House: a unit with two enemies
      to its front attacks the first in the file, unless it is the one acting.
    - They fight as one. They count every stand of those not `disordered`, the best `stats.factor` among them and,
      in a charge, the best `stats.impact`. The result falls on every one of them.
    - Each side adds those to a d6, or to two if a `general` is in or `inside` one of its units, and 1 if it is uphill.
    - House: the lower recoils; by 3 it also loses a stand and is disrupted; by 6 it flees instead of recoiling.
      A general inside a destroyed unit falls with it. The winner follows up, unless a pursuit mechanic is in use.
      A recoil ends a fight of several rounds.
    - A shield wall is a straight row of adjacent units with the trait `S`, each end resting on a friend or on
      impassable terrain. House: it takes two units, the last of an open-ended row is a friend to rest on, and
      spears and huskarls have the trait.
    - Classes A to C can form one, and `class-d` and `class-e` cannot. Hordes can only between two friends in the row
      that are not hordes.
    - A unit in a wall never recoils from shooting or from melee, and cannot `withdraw`. It follows up only if it
      decides to (`follow-up`).
  ]],
  options = {
    factors = house({ 1, 2, 3 }, "Combat factors of light, other and heavy troops that have no stat 'factor'"),
    impact = house(2, "Impact bonus of mounted troops that have no stat 'impact'"),
    uphill = published(1, "Bonus for higher ground"),
    break_at = house(3, "Margin at which each loser loses a stand and is disrupted", { least = 1 }),
    flee_at = house(6, "Margin at which the losers flee", { least = 1 }),
    by_type = house(true, "Whether spears and huskarls have the trait S"),
    shortest_wall = house(2, "Fewest units in a shield wall", { least = 1, whole = true }),
  },
  decisions = { ["follow-up"] = "Whether a unit leaves its shield wall to follow up: no or yes" },
  stats = { "factor", "impact" },
  traits = { "S", "class-a", "class-b", "class-c", "class-d", "class-e" },
  conditions = { "disordered" },
  takes = { melee = { "score", "multiplier" } },
  fights = find_fights,

  strikes = "both",
  melee = function(fight, options)
    local many = #fight.defenders > 1 and fight.defenders or fight.attackers
    local one = many == fight.defenders and fight.attacker or fight.defender
    for _, unit in ipairs(fight.renewed and {} or many) do
      ledger.contact(unit, one, "%s is on the %s of %s", unit, around.aspect(one, unit), one)
    end
    local attack = muster(fight.attackers, fight.defender, fight, options)
    game.queue(fight_out, { attack, muster(fight.defenders, fight.attacker, fight, options), fight = fight })
  end,

  after_melee = function(result, options)
    if result.outcome == "recoil" and stands_in_wall(result.loser, options) then
      result.outcome = "hold"
      ledger.effect("%s does not recoil", result.loser)
    end
  end,

  -- Shooting drives units back with no melee to amend.
  applies = {
    retreat = function(result, options)
      return result.outcome == "recoil" and wall.of(result.loser, options) ~= nil
    end,
  },
  retreat = function(result)
    ledger.effect("%s does not recoil: it is in a shield wall", result.loser)
  end,

  before_action = function(action, options)
    if action["do"] == "withdraw" and action.unit and stands_in_wall(action.unit, options) then
      game.refuse("%s is in a shield wall, and cannot give ground even by choice", action.unit)
    end
  end,

  -- A move of no length has no blocker, so a rule that punishes a blocked recoil lets this one be.
  before_move = function(move, options)
    local unit, kind = move.unit, move.kind
    if (kind == "recoil" or kind == "pursuit") and stands_in_wall(unit, options)
      and (kind == "recoil" or game.decide(unit, "follow-up", { "no", "yes" }) == "no") then
      ledger.effect("%s keeps its place", unit)
      move.distance, move.turns = 0, nil
      moves.replan(move)
    end
  end,
}
