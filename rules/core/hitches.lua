-- Refusing a plan: the words for its hitch, and the measurement that the page draws.
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")

local hitches = {}

---@param hitch Hitch
---@return Unit|string
local function culprit(hitch)
  local obstacle = hitch.obstacle --[[@as Obstacle]]
  return obstacle.unit or obstacle.name
end

---@type table<string, fun(plan: Plan, hitch: Hitch, unit: Unit)>
local REFUSALS = {
  allowance = function(plan, hitch, unit)
    local wanted, left = plan.wanted or 0, plan.allowance - plan.turning
    if left < 0 and plan.wheel then
      moves.show_wheel(unit, plan.wheel, unit:turned(plan.turn or 0), plan.pivot)
    else
      ledger.measure(plan.from, planner.pose_after(plan, wanted), math.max(0, left), "the move of %s", unit)
    end
    if hitch.why and plan.allowance <= 0 then
      game.refuse("%s cannot move in %s", unit, hitch.why)
    end
    game.refuse("%s would go %l, and its move%s is %l", unit, plan.turning + wanted,
      hitch.why and " in " .. hitch.why or "", plan.allowance)
  end,

  limit = function(plan, hitch)
    movement.refuse_beyond(planner.stretch_of(plan, plan.wanted or 0), math.max(0, hitch.most), hitch.why)
  end,

  angle = function(plan, hitch, unit)
    ledger.area(unit:base(nil, plan.from), "where %s would stand", unit)
    game.refuse("%s may turn %s degrees at most%s", unit, hitch.most, plan.kind == "charge" and " to charge" or "")
  end,

  room = function(_, hitch, unit)
    ledger.area(unit:base(nil, hitch.pose), "where %s would stand", unit)
    game.refuse("%s has no room to turn: %s is in the way", unit, culprit(hitch))
  end,

  wheel = function(plan, hitch, unit)
    moves.refuse_wheel(unit, plan.wheel, hitch.obstacle --[[@as Obstacle]], hitch.pose, plan.pivot)
  end,

  obstacle = function(plan, hitch, unit)
    ledger.measure(plan.from, planner.pose_after(plan, hitch.most), nil, "the room that %s has", unit)
    game.refuse("%s meets %s after %l", unit, culprit(hitch), hitch.most)
  end,

  contact = function(_, hitch, unit)
    movement.refuse_contact(unit, hitch.pose, hitch.obstacle.unit)
  end,
}

---Refuses a plan that has a hitch.
---@param plan Plan
---@return Plan
function hitches.check(plan)
  if plan.hitch then
    REFUSALS[plan.hitch.cause](plan, plan.hitch, plan.unit)
  end
  return plan
end

return hitches
