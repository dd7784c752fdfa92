local around = require("lib.around")
local fights = require("core.fights")
local melee = require("core.melee")
local moves = require("core.moves")
local nerve = require("games.horse-and-musket.nerve")

---@param unit Unit
---@param outcome "recoil"|"rout"
local function give_ground(unit, outcome)
  local enemy = fights.nearest_enemy(unit)
  if enemy then
    -- The retreat sets its own condition, and would rout a unit that came to it shaken.
    if outcome == "recoil" then
      nerve.sink(unit, nil)
    end
    melee.drive_off(unit, enemy, outcome)
  end
end

---@param unit Unit
local function recover(unit)
  local routing = unit:condition("routing")
  nerve.sink(unit, (routing or unit:condition("retreating")) and "shaken" or nil)
  ledger.effect(unit:condition("shaken") and "%s halts, still shaken" or "%s is steady again", unit)
  if routing then
    moves.turn(unit, "back")
  end
end

local rally = step("musket-rally", function(attempt, options)
  local unit = attempt.unit
  local routing = unit:condition("routing")
  ledger.heading("Rally: %s", unit)
  moves.set_out(unit)
  if routing and nerve.spent(unit) then
    ledger.note("%s has under half its figures, and is past rallying", unit)
  elseif rules.call("morale", unit, routing and -options.routing or 0, "to rally") then
    game.verdict(unit.id, "%s rallies", unit)
    return recover(unit)
  end
  game.verdict(unit.id, "%s does not rally", unit)
  if routing or unit:condition("retreating") then
    give_ground(unit, routing and "rout" or "recoil")
  end
end)

local test_nerve = step("musket-nerve", function(test)
  local unit = test.unit
  ledger.heading("Under fire: %s", unit)
  if rules.call("morale", unit, 0, "its losses to fire") then
    return game.verdict(unit.id, "%s stands the fire", unit)
  end
  game.verdict(unit.id, "%s wavers", unit)
  if nerve.shaken(unit) then
    give_ground(unit, (unit:condition("retreating") or nerve.spent(unit)) and "rout" or "recoil")
  else
    nerve.sink(unit, "shaken")
    ledger.effect("%s is shaken", unit)
  end
end)

return mechanic {
  name = "musket-rally",
  summary = "Retreats and routs go on until a test halts them, and heavy fire tests a unit's nerve.",
  text = [[
    - `do = "rally"` is a morale test, out of melee, at -1 for a router. On a pass a `shaken` unit is steady, and one
      that is `retreating` or `routing` halts, shaken; a router turns about.
    - On a failure a retreat or a rout goes on, away from the nearest enemy.
    - A unit with under half its figures is spent. It cannot rally from being shaken or from a rout, and loses 2 in
      melee.
    - `do = "test-nerve"` is for a unit whose `fire_losses` are a quarter of the figures that it had, or any at all once
      it is spent. A failure drops it a step: steady, shaken, retreating, routing. A spent unit does not retreat first.
  ]],
  house = true,
  optional = true,
  options = {
    routing = house(1, "Penalty to a router's test to rally", { whole = true }),
    spent = house(2, "Loss in melee for having under half its figures"),
  },
  conditions = { "fire_losses", "shaken", "retreating", "routing" },
  gives = { melee = { "score" } },

  modifies = {
    melee = function(unit, _, options)
      if nerve.spent(unit) then
        return { { type = "score", value = -options.spent, why = "under half its figures" } }
      end
    end,
  },

  gestures = { means = { rally = "alone", ["test-nerve"] = "alone" } },

  actions = {
    rally = function(action)
      local unit = moves.mover_of(action)
      if not nerve.shaken(unit) then
        game.refuse("%s is steady, and has no need to rally", unit)
      elseif around.engaged(unit) then
        game.refuse("%s cannot rally in a melee", unit)
      elseif nerve.spent(unit) and not unit:condition("routing") and not unit:condition("retreating") then
        game.refuse("%s has %s of its %s figures, and under half it stays shaken", unit, unit.strength,
          unit.full_strength)
      end
      game.queue(rally, { unit = unit })
    end,

    ["test-nerve"] = function(action)
      local unit = moves.mover_of(action)
      if not nerve.galled(unit) then
        game.refuse("%s has no test to take: it is routing, or has not lost enough to fire in this move", unit)
      end
      game.queue(test_nerve, { unit = unit })
    end,
  },
}
