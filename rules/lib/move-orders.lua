-- The order `do = "move"`, for one unit or a group, in whichever style the rules declare.
local columns = require("lib.columns")
local fights = require("core.fights")
local hitches = require("core.hitches")
local lists = require("core.lists")
local movement = require("core.movement")
local moves = require("core.moves")
local planner = require("core.planner")

local orders = {}

orders.keys = {
  ahead = "length",
  wheel = "angle",
  turn = "angle",
  then_turn = "angle",
  to = "point",
  facing = "angle",
  group = "units",
  column = "flag",
}

---@param degrees number?
---@return number?
local function unless_zero(degrees)
  return degrees ~= 0 and degrees or nil
end

---@param unit Unit
---@param from Pose
---@param to Pose
---@return Request
local function slide_between(unit, from, to)
  local distance = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  local heading = distance > 0 and moves.degrees(ground.bearing(from, to) - from.facing) or nil
  return { unit = unit, kind = "move", heading = heading, wanted = distance }
end

---Straight to a pose. It turns first if that will do, and otherwise last.
---@param unit Unit
---@param to Pose
---@param with Unit[]?
---@return Plan
local function plan_freely(unit, to, with)
  local degrees = unless_zero(moves.degrees(to.facing - unit.pose.facing))
  local first = slide_between(unit, unit:turned(degrees or 0), to)
  first.turn, first.with = degrees, with
  local plan = planner.plan(first)
  if plan.hitch and degrees then
    local last = slide_between(unit, unit.pose, unit:turned(-degrees, to))
    last.then_turn, last.with = degrees, with
    local other = planner.plan(last)
    return other.hitch and plan or other
  end
  return plan
end

---The front corner of the whole group, on the side to which it wheels.
---@param members Unit[]
---@param degrees number
---@return Pose
function orders.pivot_of(members, degrees)
  local side, front = 0, 0
  for _, unit in ipairs(members) do
    local extent = members[1]:extent_of(unit)
    side = degrees > 0 and math.max(side, extent.right) or math.min(side, extent.left)
    front = math.max(front, extent.front)
  end
  return ground.offset(members[1].pose, side, front)
end

---@param unit Unit
---@param action Action
---@param with Unit[]? The whole group, if it moves as one block.
---@return Plan
local function plan_for(unit, action, with)
  local start, lead = unit.pose, action.unit.pose
  if movement.style().name == "free" then
    local facing = action.facing or start.facing
    local to = action.to and { x = start.x + action.to.x - lead.x, y = start.y + action.to.y - lead.y, facing = facing }
    return hitches.check(plan_freely(unit, to or unit:turned(facing - start.facing), with))
  end
  local ahead, wheel = action.ahead or 0, unless_zero(action.wheel)
  return hitches.check(planner.plan({
    unit = unit,
    kind = "move",
    turn = unless_zero(action.turn),
    wheel = wheel,
    pivot = with and wheel and orders.pivot_of(with, wheel),
    heading = ahead < 0 and "back" or nil,
    wanted = math.abs(ahead),
    then_turn = unless_zero(action.then_turn),
    with = with,
  }))
end

---@param action Action
local function check_keys(action)
  local style, any = movement.style(), false
  for key in pairs(orders.keys) do
    if action[key] and key ~= "group" and key ~= "column" and not lists.has(style.keys, key) then
      game.refuse("do = \"move\" takes no '%s': in these rules it takes %s", key, table.concat(style.keys, ", "))
    end
    any = any or lists.has(style.keys, key) and (action[key] or 0) ~= 0
  end
  if style.name == "free" and not (action.to or action.facing) then
    game.refuse("a move needs a point to go 'to', or a 'facing'")
  elseif style.name ~= "free" and not any then
    local angles = style.aims_by == "wheel" and "'wheel' or 'turn'" or "'turn'"
    game.refuse("a move needs a distance 'ahead', or an angle to %s", angles)
  elseif math.abs(action.wheel or 0) > 360 then
    game.refuse("a wheel is of a full circle at most")
  elseif action.column and not action.group then
    game.refuse("'column' is for a 'group', which falls in behind %s", action.unit)
  end
end

---A block faces one way, and each of its units touches another.
---@param members Unit[]
local function check_block(members)
  local joined = { members[1] }
  for _, unit in ipairs(joined) do
    for _, contact in ipairs(unit:contacts()) do
      lists.merge(joined, { lists.has(members, contact.unit) and contact.unit or nil })
    end
  end
  for _, unit in ipairs(members) do
    if not lists.has(joined, unit) then
      game.refuse("%s is not in a group with %s: each must touch another", unit, members[1])
    elseif unit:facing(members[1]) ~= "same" then
      game.refuse("%s is not in a group with %s: they face different ways", unit, members[1])
    end
  end
end

---@param action Action
---@return Unit[] The leader first.
local function members_of(action)
  local members = lists.merge({ action.unit }, action.group)
  if members[2] and movement.stated("groups") == false then
    game.refuse("in these rules each unit moves by itself")
  end
  for _, unit in ipairs(members) do
    if not unit.on_table then
      game.refuse("%s is not on the table", unit)
    elseif unit.side ~= members[1].side then
      game.refuse("%s and %s are on different sides", members[1], unit)
    elseif fights.engagements(unit)[1] then
      game.refuse("%s is in a melee, and can leave it only by withdrawing", unit)
    end
  end
  return members
end

---All wheel together, and then the foremost go first, to leave room for the rest.
local move_block = step("move", function(block)
  local going = {}
  for i, plan in ipairs(block.plans) do
    going[i] = planner.open(plan)
  end
  for i, plan in ipairs(block.plans) do
    if plan.pivot and plan.unit.on_table and plan.unit:obstacle_at(plan.unit.pose) then
      game.refuse("%s cannot wheel with its group", plan.unit)
    end
    planner.finish(plan, going[i])
  end
end)

local move_file = step("move-in-file", function(file)
  local units = file.units
  planner.carry_out(file.plan)
  for i = 2, #units do
    if units[i].on_table and units[i - 1].on_table then
      (file.forming and columns.fall_in or columns.follow)(units[i], units[i - 1])
    end
  end
end)

---@param action Action
---@param members Unit[]
---@return Plan[] The foremost first.
local function plan_block(action, members)
  local plans = {}
  for i, unit in ipairs(members) do
    plans[i] = plan_for(unit, action, members[2] and members)
  end
  local from, on = plans[1].from, planner.pose_after(plans[1], 1)
  table.sort(plans, function(a, b)
    return (a.from.x - b.from.x) * (on.x - from.x) + (a.from.y - b.from.y) * (on.y - from.y) > 0
  end)
  return plans
end

---The head's plan, which nobody behind it may be too slow to follow.
---@param action Action
---@param file Unit[]
---@return Plan
local function plan_head(action, file)
  local head = plan_for(file[1], action)
  if head.turn or head.then_turn or math.abs(action.column and head.wheel or 0) > 0 then
    game.refuse("the head of a column cannot turn on the spot, nor wheel as the column forms")
  elseif math.abs(head.wheel or 0) > columns.SHARPEST then
    moves.show_wheel(head.unit, head.wheel)
    game.refuse("the head of a column may wheel %s degrees at most", columns.SHARPEST)
  end
  for i = 2, #file do
    local cost, allowance = head.turning + head.distance, movement.open_allowance(file[i], "move")
    if not ground.at_most(cost, allowance) then
      ledger.measure(head.from, head.to, allowance, "the move of %s", head.unit)
      game.refuse("%s would go %l, and its move is %l", file[i], cost, allowance)
    end
  end
  return head
end

---The order of march, if the group is to move as a column or to form one.
---@param action Action
---@param members Unit[]
---@return Unit[]?
local function file_of(action, members)
  if action.column then
    check_block(members)
    local file = lists.copy(members)
    table.sort(file, function(a, b)
      return ground.distance(a.pose, members[1].pose) < ground.distance(b.pose, members[1].pose)
    end)
    return file
  end
  local follows = movement.style().aims_by == "wheel" and (movement.stated("groups") or {}).column ~= "rigid"
  return follows and not action.turn and (action.ahead or 0) >= 0 and columns.of(members) or nil
end

---@param action Action
function orders.move(action)
  moves.mover_of(action)
  check_keys(action)
  local members = members_of(action)
  ledger.heading(members[2] and "Move: the group of %s" or "Move: %s", members[1])
  local file = members[2] and file_of(action, members)
  if members[2] and not file then
    check_block(members)
  end
  local plans = file and { plan_head(action, file) } or plan_block(action, members)
  for _, plan in ipairs(plans) do
    ledger.note("%s uses %l of its move of %l", plan.unit, plan.turning + plan.distance, plan.allowance)
    plan.met = nil
  end
  if file then
    game.queue(move_file, { plan = plans[1], units = file, forming = action.column })
  else
    game.queue(move_block, { plans = plans })
  end
end

return orders
