-- What a push means as a move, in whichever style the rules declare.
local hand = require("lib.hand")
local lists = require("core.lists")
local movement = require("core.movement")
local moves = require("core.moves")
local orders = require("lib.move-orders")

local steering = {}

---Its middle goes straight to where the hand has put it, and it ends facing as it was left.
---@param gesture Gesture
---@return Action[]
local function pivots(gesture)
  local unit, to = gesture.unit, gesture.to --[[@as Pose]]
  local degrees = hand.turn(gesture)
  local straight = degrees == 0 and hand.steer(gesture)[1]
  if hand.only_turned(gesture) then
    return { { turn = degrees } }
  elseif straight and not (straight.turn or straight.wheel) then
    return { straight }
  end
  local middle = unit:base(nil, to):centre()
  local turn = moves.degrees(ground.bearing(unit, middle) - unit.pose.facing)
  local ahead, back = ground.distance(unit:base():centre(), middle), moves.degrees(degrees - turn)
  return { { turn = turn, ahead = ahead, then_turn = back }, { turn = turn, ahead = ahead } }
end

---A group goes straight, or wheels about its own corner first.
---@param gesture Gesture
---@return Action[]
local function as_a_block(gesture)
  local unit, degrees = gesture.unit, hand.turn(gesture)
  local members = lists.merge({ unit }, gesture.group)
  local from = moves.wheeled(unit, degrees, unit.pose, orders.pivot_of(members, degrees))
  local ahead = hand.seen_from(from, gesture.to --[[@as Pose]])
  if degrees == 0 then
    return { { ahead = ahead } }
  end
  return { { wheel = degrees, ahead = ahead > 0 and ahead or nil }, { turn = degrees } }
end

---@param gesture Gesture
---@return Action[]?
function steering.orders(gesture)
  local to, style = gesture.to, movement.style().name
  if not to or not gesture.unit.on_table then
    return nil
  end
  local found = style == "free" and { { to = hand.point(to), facing = to.facing } }
    or style == "pivot-move-pivot" and pivots(gesture)
    or gesture.group and as_a_block(gesture)
    or hand.steer(gesture)
  for _, order in ipairs(found) do
    order.group = gesture.group
  end
  return found
end

return steering
