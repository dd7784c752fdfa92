-- The phases of a whole turn: deployment, the rulebook's, and those that mechanics add to them.
local deployment = require("umpire.deployment")
local lists = require("core.lists")

local phases = {}

---@class ScheduledPhase: Phase
---@field options table Those of the file that it comes from.
---@field before_battle? fun(sides: string[])

---@param phase Phase
---@param owner Owner
---@param player any
---@return ScheduledPhase
local function scheduled(phase, owner, player)
  local copy = lists.copy(phase)
  copy.options, copy.player = owner.options, player
  return copy
end

---Puts the phase after each that it names, for the same player unless it has its own.
---@param turn ScheduledPhase[]
---@param phase AddedPhase
---@param owner Owner
---@return boolean found
local function add_after_named(turn, phase, owner)
  local found = false
  for index = #turn, 1, -1 do
    if turn[index].name == phase.after then
      table.insert(turn, index + 1, scheduled(phase, owner, phase.player or turn[index].player))
      found = true
    end
  end
  return found
end

---@param mix Mix
---@return ScheduledPhase[]
function phases.of(mix)
  local turn, at_start = {}, 0
  for index, phase in ipairs(mix.turn.definition.battle.phases) do
    turn[index] = scheduled(phase, mix.turn, phase.player)
  end
  -- A last phase that is nobody's is the one that ends the turn, so it stays last.
  local last = turn[#turn]
  local at_end = last and not (last.player or last.orders) and 1 or 0
  for _, owner in ipairs(mix.listeners.adds_phases) do
    for _, phase in ipairs(owner.definition.adds_phases) do
      if not add_after_named(turn, phase, owner) then
        at_start = at_start + (phase.first and 1 or 0)
        table.insert(turn, phase.first and at_start or #turn + 1 - at_end, scheduled(phase, owner, phase.player))
      end
    end
  end
  return lists.merge(lists.copy(deployment.phases), turn)
end

return phases
