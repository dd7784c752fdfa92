-- Turns an order into a plan: a turn, a wheel, a straight stretch and another turn, any of which may be nothing.
-- Orders, charges, the page's shading and the computer's candidates all ask here, so they cannot disagree.
local battle = require("core.battle")
local fights = require("core.fights")
local movement = require("core.movement")
local moves = require("core.moves")
local play = require("core.play")

local planner = {}

---@class Request
---@field unit Unit
---@field kind "move"|"charge"
---@field turn? number Degrees on the spot, first.
---@field wheel? number Degrees, next.
---@field pivot? { x: number, y: number } Of the wheel, if it is not the unit's own corner.
---@field heading? Heading Of the stretch. The default is ahead.
---@field wanted? number The length of the stretch. Without it, the unit goes as far as it can.
---@field then_turn? number Degrees on the spot, last.
---@field with? Unit[] Those who move with it.
---@field spent? number Of its move, already.

---@class Plan: Request
---@field from Pose Where the stretch begins.
---@field to Pose Where it ends.
---@field distance number As much of it as the unit can go.
---@field turning number What its turns and its wheel cost.
---@field allowance number For the whole move, over the ground that it crosses.
---@field met? Obstacle What it ends against.
---@field clear? boolean It passes through nobody, so it could stop anywhere along its stretch.
---@field hitch? Hitch The first reason why it cannot do all that was asked.
---@field stuck? boolean It cannot so much as begin the stretch.

---@class Hitch
---@field cause "allowance"|"limit"|"angle"|"room"|"wheel"|"obstacle"|"contact"
---@field most? number The distance or the angle that is allowed.
---@field why? string
---@field obstacle? Obstacle|{ unit: Unit }
---@field pose? Pose

local CORNERS = { "front-left", "front-right", "rear-left", "rear-right" }
---In mm: a plan looks this far past its end, to learn what it ends against.
local BEYOND = 1

---The pose after so much of the stretch.
---@param plan Plan
---@param distance number
---@return Pose
function planner.pose_after(plan, distance)
  local from = plan.from
  if not plan.heading then
    return ground.offset(from, 0, distance)
  end
  local to = ground.offset({ x = from.x, y = from.y, facing = from.facing + moves.degrees(plan.heading) }, 0, distance)
  to.facing = from.facing
  return to
end

---How much further its furthest corner goes than its middle.
---@param plan Plan
---@return number
local function swing_of_corners(plan)
  local unit, distance = plan.unit, plan.wanted or 0
  local ending, furthest = unit:turned(plan.then_turn or 0, planner.pose_after(plan, distance)), distance
  for _, corner in ipairs(CORNERS) do
    furthest = math.max(furthest, ground.distance(unit:base(corner), unit:base(corner, ending)))
  end
  return furthest - distance
end

---@param plan Plan
---@param open number Its allowance on open ground.
---@return number
local function turning_cost(plan, open)
  local unit = plan.unit
  local cost = plan.wheel and moves.wheel_cost(unit, plan.wheel, plan.pivot) or 0
  if not (plan.turn or plan.then_turn) then
    return cost
  end
  local style = movement.style().name
  if style == "wheel-and-advance" then
    return cost + math.min(open, unit:stat("move", open) * movement.turn_share(unit))
  end
  return style == "free" and not unit.round and movement.stated("measure") ~= "centre" and swing_of_corners(plan) or 0
end

---How long a stretch the allowance leaves. It ends at the edge of any terrain that would bring the allowance too low.
---@param plan Plan
---@param way Way
---@return number
---@return string? terrain The name of that which lowered the allowance.
local function allowed_stretch(plan, way)
  local unit, most, slowed_by = plan.unit, plan.allowance - plan.turning, nil
  -- A road may lengthen a move, so the look is generous.
  local furthest = plan.wanted or (2 * plan.allowance)
  for _, obstacle in ipairs(unit:obstacles(plan.from, planner.pose_after(plan, furthest))) do
    if obstacle.terrain and (obstacle.started_in or obstacle.at < most) then
      movement.extend(way, obstacle.terrain)
      local allowance = movement.allowance(unit, way)
      slowed_by, plan.allowance = allowance < plan.allowance and obstacle.name or slowed_by, allowance
      most = allowance - plan.turning
      if most < obstacle.at and not obstacle.started_in then
        return obstacle.at, slowed_by
      end
    end
  end
  return math.min(most, furthest), slowed_by
end

---@param plan Plan
---@param distance number
---@return Stretch
function planner.stretch_of(plan, distance)
  return {
    unit = plan.unit,
    kind = plan.kind,
    from = plan.from,
    to = planner.pose_after(plan, distance),
    distance = distance,
    allowance = plan.allowance - plan.turning,
    wheel = plan.wheel,
    back = plan.heading == "back",
  }
end

---@param plan Plan
---@param distance number
---@param hitch Hitch
local function shorten(plan, distance, hitch)
  plan.stuck = plan.stuck or not ground.at_most(0, distance)
  if plan.stuck or plan.wanted and not ground.at_most(plan.wanted, distance) then
    plan.hitch = plan.hitch or hitch
  end
  if not plan.wanted or plan.hitch then
    plan.distance = math.max(0, math.min(plan.distance, distance))
  end
end

---The first half of planning: what the rules of movement allow, whatever may be in the way. It fills in the request.
---@param request Request
---@return Plan
function planner.measure(request)
  local plan, unit, way = request --[[@as Plan]], request.unit, movement.open_way(request.kind)
  plan.from = plan.turn and unit:turned(plan.turn) or unit.pose
  if plan.wheel then
    plan.from = moves.wheeled(unit, plan.wheel, plan.from, plan.pivot)
  end
  plan.allowance, plan.distance = movement.allowance(unit, way), plan.wanted or math.huge
  plan.turning = turning_cost(plan, plan.allowance) + (plan.spent or 0)
  local most, slowed_by = plan.allowance - plan.turning, nil
  if play.mix.movement.allowance then
    most, slowed_by = allowed_stretch(plan, way)
  end
  if plan.wanted or most < 0 then
    shorten(plan, most, { cause = "allowance", why = slowed_by })
  else
    plan.distance = most
  end
  local sharpest = math.max(math.abs(plan.turn or 0), math.abs(plan.then_turn or 0),
    plan.kind == "charge" and math.abs(plan.wheel or 0) or 0)
  if sharpest > 0 and sharpest > movement.most_turn(plan.kind) then
    shorten(plan, -math.huge, { cause = "angle", most = movement.most_turn(plan.kind) })
  elseif not plan.stuck and play.listeners("movement")[1] then
    local limit, why = movement.limit(planner.stretch_of(plan, plan.distance))
    if limit < plan.distance then
      shorten(plan, limit, { cause = "limit", most = limit, why = why })
    end
  end
  return plan
end

---@param plan Plan
---@param pose Pose
---@return Hitch?
local function lack_of_room(plan, pose)
  local obstacle = plan.unit:obstacle_at(pose)
  return obstacle and { cause = "room", obstacle = obstacle, pose = pose }
end

---@param plan Plan
---@return Hitch?
local function hitch_in_opening(plan)
  local turned = plan.turn and (plan.wheel and plan.unit:turned(plan.turn) or plan.from)
  local cramped = turned and lack_of_room(plan, turned)
  local blocker = plan.wheel and moves.plan_wheel(plan.unit, plan.wheel, turned, plan.pivot, plan.with).blocker
  return cramped or blocker and { cause = "wheel", obstacle = blocker, pose = turned } or nil
end

---@param plan Plan
local function trace_stretch(plan)
  local move = { unit = plan.unit, kind = plan.kind, heading = plan.heading, distance = plan.distance + BEYOND }
  local path = moves.plan(move, plan.from, plan.with)
  if path.passed[1] and not ground.at_most(path.distance, plan.distance) then
    move.distance = plan.distance
    path = moves.plan(move, plan.from, plan.with)
  end
  plan.clear = not path.passed[1]
  if path.blocked == plan.unit then
    shorten(plan, path.distance, { cause = "obstacle", obstacle = path.blocker, most = path.distance })
    plan.met = ground.at_most(path.distance, plan.distance) and path.blocker or nil
  end
end

---@param plan Plan
---@return Hitch?
local function hitch_at_end(plan)
  local ending = plan.then_turn and plan.unit:turned(plan.then_turn, plan.to) or plan.to
  local cramped = plan.then_turn and lack_of_room(plan, ending)
  local enemy = plan.kind == "move" and movement.stated("contact") == "by-charge"
    and plan.unit:base(nil, ending):enemies(plan.unit.side)[1]
  return cramped or enemy and { cause = "contact", obstacle = { unit = enemy }, pose = ending } or nil
end

---Works out as much of a request as the unit can do, and changes nothing on the table. It fills in the request.
---@param request Request
---@return Plan
function planner.plan(request)
  local plan = planner.measure(request)
  local blocked = not plan.stuck and hitch_in_opening(plan)
  if blocked then
    shorten(plan, -math.huge, blocked)
  elseif not plan.stuck and plan.wanted ~= 0 then
    trace_stretch(plan)
  end
  plan.to = planner.pose_after(plan, plan.distance)
  plan.hitch = plan.hitch or plan.wanted and hitch_at_end(plan) or nil
  return plan
end

---Makes a plan's first turn and its wheel.
---@param plan Plan
---@return boolean goes_on
function planner.open(plan)
  local unit = plan.unit
  moves.set_out(unit)
  if plan.turn then
    moves.turn(unit, plan.turn)
  end
  return (not plan.wheel or moves.wheel(unit, plan.wheel, plan.pivot, plan.with)) and unit.on_table
end

---Makes the rest of a move, unless its opening was halted.
---@param plan Plan
---@param goes_on boolean
function planner.finish(plan, goes_on)
  local unit = plan.unit
  if goes_on and plan.distance > 0 then
    moves.check_zones(unit, plan.kind, plan.to)
    moves.make({
      unit = unit,
      kind = plan.kind,
      heading = plan.heading or "ahead",
      distance = plan.distance,
      allowance = math.max(plan.distance, plan.allowance - plan.turning),
      planned = true,
    })
  end
  if goes_on and plan.then_turn and unit.on_table then
    moves.turn(unit, plan.then_turn)
  end
  if plan.turn or plan.wheel or plan.then_turn then
    unit:befall("advanced")
  end
  if fights.engagements(unit)[1] then
    unit:set("charged", true)
  end
end

---@param plan Plan
function planner.carry_out(plan)
  planner.finish(plan, planner.open(plan))
end

---The same move, with a stretch of this length.
---@param plan Plan
---@param distance number
---@return Plan
function planner.going(plan, distance)
  local other = {
    unit = plan.unit, kind = plan.kind, turn = plan.turn, wheel = plan.wheel, heading = plan.heading, wanted = distance,
  }
  if not plan.clear or distance > plan.distance or movement.style().name == "free" then
    return planner.plan(other)
  end
  other.from, other.turning, other.allowance, other.distance = plan.from, plan.turning, plan.allowance, distance
  other.to = planner.pose_after(plan, distance)
  other.hitch = hitch_at_end(other)
  return other
end

---The order for a move or a charge, in the keys of the style.
---@param plan Plan
---@return Action
function planner.order_of(plan)
  local order = { ["do"] = plan.kind, unit = plan.unit }
  if plan.kind == "charge" then
    order.target, order.turn, order.wheel = plan.met.unit, plan.turn, plan.wheel
  elseif movement.style().name == "free" then
    order.to, order.facing = { x = plan.to.x, y = plan.to.y }, plan.to.facing
  else
    order.turn, order.wheel = plan.turn, plan.wheel
    order.ahead = plan.distance > 0 and (plan.heading == "back" and -plan.distance or plan.distance) or nil
  end
  return order
end

---Whether any rule but those of `movement` has a say in a move.
---@return boolean
local function is_overseen()
  local listeners = play.mix.listeners
  local hooked = listeners.before_move[1] or listeners.after_move[1] or listeners.before_charge[1]
  return hooked ~= nil or play.fills("zone")
end

---Tries a plan out, with the zones and the hooks of every mechanic, as far as the first die. Nothing comes of it.
---@param plan Plan
---@return number? distance How much of its stretch the unit would go. Nil if the move would be refused.
---@return boolean diced Dice would have a say, so the rest was not tried.
function planner.rehearse(plan)
  local unit, distance, turn, diced = plan.unit, plan.distance, battle.turn(), false
  local allowed = not plan.hitch and (not is_overseen() or engine.allows(function()
    local order = planner.order_of(plan)
    diced = true
    if turn and turn.side then
      battle.admit(order, turn)
    end
    play.announce("before_action", order)
    local goes_on = planner.open(plan)
    if not goes_on then
      game.refuse("the wheel is halted")
    elseif plan.kind == "charge" then
      local charge = { charger = unit, target = order.target, reach = plan.allowance - plan.turning }
      play.announce("before_charge", charge)
      play.call("evade", charge)
    end
    planner.finish(plan, goes_on)
    distance = unit.on_table and math.min(distance, ground.distance(plan.from, unit.pose)) or distance
    diced = false
  end, true))
  return allowed and distance or nil, diced
end

return planner
