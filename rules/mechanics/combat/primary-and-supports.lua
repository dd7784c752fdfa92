local around = require("lib.around")
local blows = require("lib.blows")
local lists = require("core.lists")

local FRIENDS_FOR_A_REROLL = 2
---The gun's share of the hits, and its escort's.
local ESCORTED_SHARES = { 2, 1 }

---@param unit Unit
---@return integer
local function base_dice(unit)
  return math.max(0, math.floor(unit:stat("melee_dice", unit.strength)))
end

---@param unit Unit
---@return boolean
local function is_infantry(unit)
  return unit:is("foot") and not unit:is("artillery") and not unit:condition("routing")
end

---The infantry that supports a gun: one that is in its fight, or else the nearest that is free and close by.
---@param units Unit[] The primary first.
---@param options table
---@return Unit?
local function escort_of(units, options)
  local gun = units[1]
  if not gun:is("artillery") then
    return nil
  end
  local engaged = lists.filter(units, is_infantry)[1]
  local escort = engaged or lists.filter(around.friends(gun, options.escort), function(friend)
    return is_infantry(friend) and not around.engaged(friend)
  end)[1]
  if escort then
    ledger.support(escort, gun, "%s supports the guns of %s, and takes one hit in three", escort, gun)
  end
  return escort
end

---A side's dice, and the order and shares in which it takes hits.
---@param units Unit[] The primary first.
---@param fight Fight
---@param options table
---@return { tally: Tally, targets: Unit[], shares: number[]? }
local function muster(units, fight, options)
  local primary, escort = units[1], escort_of(units, options)
  local members = lists.merge({ primary, escort }, units)
  local count = base_dice(primary)
  ledger.factor(primary, count, "its base dice, as the primary")
  for i = 2, #members do
    local supporter = members[i]
    if not supporter:condition("routing") then
      local half = (base_dice(supporter) + 1) // 2
      ledger.factor(primary, half, "half the %s base dice of %s, in support", base_dice(supporter), supporter)
      count = count + half
    end
  end
  return { tally = blows.count(primary, count, fight), targets = members, shares = escort and ESCORTED_SHARES }
end

---@param side { tally: Tally }
---@param enemy { tally: Tally, targets: Unit[], shares: number[]? }
---@param hit_on integer
---@return Volley
local function volley_of(side, enemy, hit_on)
  local volley = blows.volley({ side.tally }, { enemy.tally }, hit_on)
  volley.targets, volley.shares = enemy.targets, enemy.shares
  return volley
end

---Losses alone leave a unit Worn.
---@param unit Unit
---@return boolean
local function steady_or_worn(unit)
  return not (unit:condition("shaken") or unit:condition("retreating") or unit:condition("routing"))
end

---@param unit Unit
---@param _ any
---@param options table
---@return Modifier[]?
local function reassurance(unit, _, options)
  local friends = options.morale_reroll and lists.filter(around.friends(unit, options.friends), function(friend)
    return steady_or_worn(friend) and not around.engaged(friend)
  end) or {}
  if #friends < FRIENDS_FOR_A_REROLL then
    return nil
  end
  for i = 1, FRIENDS_FOR_A_REROLL do
    ledger.measure(unit, friends[i], options.friends, "from %s to its friend %s", unit, friends[i])
  end
  return { { type = "re-roll", value = 1, why = "two unengaged friends nearby are Steady or Worn" } }
end

return mechanic {
  id = "C22",
  name = "primary-and-supports",
  summary = "One unit a side fights in full and the rest add half their dice; friends nearby steady its morale.",
  text = [[
    - Each side has one primary unit: the action's `unit` or `target`, or else the one with the longest contact (house).
    - The primary rolls its base dice, `stats.melee_dice`, or one for each point of strength (house). Only its
      modifiers count.
    - Every other engaged unit adds half its base dice, rounded up. Routers add none (house).
    - Each 5 or 6 removes a point, from the primary first, and the side that loses more tests morale (house).
    - Infantry that supports a primary with the trait `artillery` adds half its dice, and takes a third of the hits, to
      the nearest hit. One unit does so: one in the fight, or else a free one within 1 in of the guns (house).
    - A unit may re-roll one die of a morale test if two or more unengaged friends within 6 in are Steady or Worn: that
      is, not `shaken`, `retreating` or `routing`. This comes from version 4.4, and `morale_reroll` turns it off.
  ]],
  options = {
    hit_on = house(5, "Lowest die that hits", { least = 1, most = 6, whole = true }),
    escort = house(inches(1), "How near free infantry must be to support artillery", { length = true }),
    morale_reroll = published(true, "Whether friends nearby give a morale re-roll, as from version 4.4"),
    friends = published(inches(6), "How near those friends must be", { length = true }),
  },
  stats = { "melee_dice" },
  conditions = { "shaken", "retreating", "routing" },
  takes = { melee = blows.takes },
  gives = { morale = { "re-roll" } },
  modifies = { morale = reassurance },

  strikes = "both",
  melee = function(fight, options)
    local attack, defence = muster(fight.attackers, fight, options), muster(fight.defenders, fight, options)
    local hit_on = options.hit_on
    blows.exchange(fight, { volley_of(attack, defence, hit_on) }, { volley_of(defence, attack, hit_on) }, true)
  end,
}
