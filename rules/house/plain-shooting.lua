local fights = require("core.fights")
local melee = require("core.melee")
local sight = require("core.sight")
local sketch = require("lib.sketch")

---@param unit Unit
---@param target Unit
---@param from_contact boolean?
local function check_shot(unit, target, from_contact)
  local range, distance = unit:stat("range", 0), ground.distance(unit:base("front"), target)
  if range <= 0 then
    game.refuse("%s has nothing to shoot with: give it a stat 'range'", unit)
  end
  ledger.measure(unit:base("front"), target, range, "the range from %s to %s", unit, target)
  if not ground.at_most(distance, range) then
    game.refuse("%s is %l from %s, whose range is %l", target, distance, unit, range)
  elseif unit:arc_of(target) ~= "front" then
    sketch.front_arc(unit, range)
    game.refuse("%s is not in the front arc of %s", target, unit)
  end
  for _, party in ipairs(from_contact and { target } or { unit, target }) do
    if #fights.engagements(party) > 0 then
      game.refuse("%s is in a melee", party)
    end
  end
  sight.check_shot(unit, target)
end

local volley = step("plain-volley", function(shot, options)
  local unit, target = shot.attacker, shot.defender
  ledger.factor(unit, unit.strength, "a die for each point of strength")
  local modifiers = rules.modifiers("shooting", unit, shot)
  local count = math.max(0, math.floor((unit.strength + modifiers.dice) * modifiers.multiplier))
  ledger.total(unit, count, "dice")
  local cover = rules.modifiers("shooting", target, shot)
  local armour = cover.armour + (cover.armour_against and cover.armour_against[unit] or 0)
  local least = math.max(1, math.min(6, math.ceil(options.hit_on + armour - modifiers.score)))
  local hits = count > 0 and dice.hits({ unit = unit, count = count, least = least, why = "shooting" }) or 0
  if hits > 0 then
    target:set("fire_losses", (tonumber(target:condition("fire_losses")) or 0) + math.min(hits, target.strength))
    target:lose(hits)
  end
end)

return mechanic {
  name = "plain-shooting",
  summary = "A unit rolls a die for each point of strength at an enemy in range to its front; each 6 removes one.",
  text = [[
    - The target must be within `stats.range` and in the front arc, and in sight. Neither may be in a melee.
    - The unit rolls a d6 for each point of strength, and each 6 removes one. The losses count as `fire_losses` until
      the turn ends.
  ]],
  house = true,
  options = { hit_on = house(6, "Lowest die that hits", { least = 1, most = 6, whole = true }) },
  conditions = { "fire_losses" },
  takes = { shooting = { "dice", "multiplier", "score", "armour" } },

  shooting = function(action)
    local unit = action.unit
    if not unit then
      game.refuse("say which unit is to shoot, with the key 'unit'")
    end
    melee.check_opponents(action)
    local target = action.target or fights.nearest_enemy(unit)
    if not target then
      return game.refuse("%s has no enemy on the table", unit)
    end
    ledger.heading("Shooting: %s at %s", unit, target)
    if not action.reaction then
      check_shot(unit, target, action.from_contact)
    end
    game.queue(volley, { attacker = unit, defender = target, attackers = { unit }, defenders = { target } })
  end,

  gestures = {
    range = function(unit)
      sketch.front_arc(unit, unit:stat("range", 0))
    end,
  },
}
