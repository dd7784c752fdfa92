-- A charge from a distance: the target's reaction, a move straight ahead, and the melee.
local fights = require("core.fights")
local hitches = require("core.hitches")
local melee = require("core.melee")
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")
local play = require("core.play")

---A path has a blocker only if it is cut short, so look a little further for an enemy exactly a move away.
---@param unit Unit
---@param reach number
---@return Path
local function path_of(unit, reach)
  local further = moves.path(unit, "charge", "ahead", reach + 1)
  return ground.at_most(further.distance, reach) and further or moves.path(unit, "charge", "ahead", reach)
end

---The enemy that the charge would strike, who must be the one named if any is. It opens the charge's ledger.
---@param unit Unit
---@param target Unit?
---@param reach number
---@return Unit
---@return number distance
local function target_of(unit, target, reach)
  local path = path_of(unit, reach)
  local met = path.blocker and path.blocker.unit
  if met and met.side ~= unit.side and met == (target or met) then
    ledger.heading("%s charges %s", unit, met)
    ledger.measure(unit.pose, path.to, reach, "the charge of %s at %s", unit, met)
    moves.check_zones(unit, "charge", path.to)
    return met, path.distance
  elseif path.blocker then
    ledger.measure(unit.pose, path.to, reach, "the charge of %s", unit)
    game.refuse("%s cannot charge home: it meets %s after %l", unit, met or path.blocker.name, path.distance)
  elseif target and not ground.at_most(ground.distance(unit, target), reach) then
    ledger.measure(unit, target, reach, "from %s to %s", unit, target)
    game.refuse("%s cannot reach %s: it is %l away, and the move is %l", unit, target, ground.distance(unit, target),
      reach)
  end
  ledger.area(unit:zone("front", reach), "the ground that %s can charge over", unit)
  game.refuse("%s would not strike %s by going its move of %l straight ahead", unit, target or "an enemy", reach)
  return unit, 0
end

---@param charge { unit: Unit, target: Unit }
---@return string
local function subject_of(charge)
  return charge.unit.id .. " v " .. charge.target.id
end

---The enemy that is hard against its front.
---@param unit Unit
---@return Unit?
local function struck_by(unit)
  local path = unit.on_table and moves.path(unit, "charge", "ahead", 1)
  local met = path and path.blocker and path.blocker.unit
  return met and met.side ~= unit.side and met or nil
end

---Squares a charger up to the edge that it has struck, if there is room: where it is, or else centred.
---@param unit Unit
---@param target Unit
local function line_up(unit, target)
  local squared = unit:against(target, fights.edge_towards(target, unit))
  local extent = unit:extent_of(unit:base("front", squared))
  local aside = math.max(-unit.width / 2, math.min(unit.width / 2, (extent.left + extent.right) / 2))
  for _, pose in ipairs({ ground.offset(squared, -aside, 0), squared }) do
    local near = ground.at_most(ground.distance(unit.pose, pose), unit.width)
    if near and not unit:obstacle_at(pose) and ground.overlap(unit:base("front", pose):grown(1), target) then
      return unit:place(pose, "lines up")
    end
  end
end

local close = step("charge-home", function(charge)
  local unit = charge.unit
  if unit.on_table and not unit:condition("routing") then
    moves.make({ unit = unit, kind = "charge", distance = charge.reach, allowance = charge.reach })
  end
  local action = { unit = unit, target = struck_by(unit), rounds = charge.rounds, charge = true }
  local in_battle, squares_up = game.recall("turn") ~= nil, movement.stated("squares_up")
  if action.target and squares_up then
    line_up(unit, action.target)
  end
  if not action.target or #melee.find(action) == 0 then
    return game.verdict(subject_of(charge), "the charge of %s comes to no melee", unit)
  end
  local overtaking = { charger = unit, target = action.target }
  local owner = action.target == charge.target and action.target.fate == "evaded" and play.taker("evade", overtaking)
  if owner and owner.definition.overtaken then
    return owner.definition.overtaken(overtaking, owner.options)
  elseif not in_battle then
    return melee.begin(action)
  elseif squares_up == nil then
    line_up(unit, action.target)
  end
  -- In a battle others may join in before the melees are fought.
  unit:set("charged", true)
end)

local react = step("charge-reaction", function(charge)
  play.call("evade", { charger = charge.unit, target = charge.target, reach = charge.reach })
  game.queue(close, charge)
end)

---The wheel or the turn that opens a charge, whichever the style has.
---@param charge table
---@return Request
local function opening_of(charge)
  local key = movement.style().aims_by
  local other = key == "wheel" and "turn" or "wheel"
  if charge[other] then
    game.refuse("do = \"charge\" takes no '%s': in these rules it takes a '%s'", other, key)
  end
  return { unit = charge.unit, kind = "charge", [key] = charge[key] ~= 0 and charge[key] or nil }
end

local declare = step("charge-declaration", function(charge)
  local unit, plan = charge.unit, planner.measure(opening_of(charge))
  local longest = math.max(plan.distance, movement.open_allowance(unit, "charge") - plan.turning)
  if plan.wheel and longest <= 0 then
    moves.show_wheel(unit, plan.wheel)
    game.refuse("%s would use all its move in wheeling", unit)
  end
  hitches.check(plan.turn and planner.plan(opening_of(charge)) or plan)
  if (plan.wheel or plan.turn) and not planner.open(plan) then
    return
  end
  local target, needed = target_of(unit, charge.target, longest)
  if not ground.at_most(needed, plan.distance) then
    hitches.check(planner.measure({ unit = unit, kind = "charge", wanted = needed, spent = plan.turning }))
  end
  local reach = plan.distance
  charge.reach, charge.target = reach, target
  local declared = { charger = unit, target = charge.target, reach = reach }
  play.announce("before_charge", declared)
  if declared.called_off then
    game.verdict(subject_of(charge), "%s does not charge", charge.unit)
  else
    game.queue(react, charge)
  end
end)

---@param action Action
return function(action)
  melee.check_opponents(action)
  if not action.unit or #melee.find(action) > 0 then
    if action.wheel or action.turn or game.recall("turn") then
      game.refuse("%s is in a melee already", action.unit or "the charger")
    end
    return melee.begin(action)
  elseif #melee.find({ unit = action.unit }) > 0 then
    game.refuse("%s cannot charge %s: it is in a melee already", action.unit, action.target)
  end
  game.queue(declare, {
    unit = action.unit, target = action.target, wheel = action.wheel, turn = action.turn, rounds = action.rounds,
  })
end
