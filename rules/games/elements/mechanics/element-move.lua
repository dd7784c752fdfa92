local arrival = require("games.elements.arrival")
local battle = require("core.battle")
local charge_with_reaction = require("core.charge")
local contact = require("games.elements.contact")
local gestures = require("games.elements.gestures")
local groups = require("games.elements.groups")
local march = require("games.elements.march")
local melee = require("core.melee")
local moves = require("core.moves")
local repeats = require("games.elements.repeats")
local route = require("games.elements.route")
local troops = require("games.elements.troops")

---The keys that give a move its end, in pairs that cannot be mixed.
local WAYS = { { "target", "edge" }, { "to", "facing" }, { "wheel", "ahead" } }

---@param action Action
local function check_keys(action)
  local given = {}
  for _, keys in ipairs(WAYS) do
    given[#given + 1] = action[keys[1]] and keys[1] or action[keys[2]] and keys[2] or nil
  end
  if #given == 0 then
    game.refuse("a move needs a place to go 'to', a 'facing', a distance 'ahead', an angle to 'wheel' or a 'target'")
  elseif #given > 1 then
    game.refuse("a move cannot have both '%s' and '%s'", given[1], given[2])
  elseif action.edge and not action.target then
    game.refuse("'edge' needs a 'target'")
  elseif action.via and (action.wheel or action.ahead) then
    game.refuse("'via' goes with 'to' or 'target', and not with '%s'", given[1])
  elseif action.via and action.group then
    game.refuse("a group cannot go 'via' points: it wheels, and goes straight ahead")
  elseif action.wheel and math.abs(action.wheel) > 180 then
    game.refuse("a wheel is 180 degrees at most, to the right if positive and to the left if negative")
  end
end

---@param unit Unit
---@param action Action
---@return ElementLeg[]
local function wheel_and_advance(unit, action)
  local legs, pose = {}, unit.pose
  if action.wheel then
    pose = unit:wheel(action.wheel)
    legs[1] = { from = unit.pose, to = pose, wheel = action.wheel }
  end
  if action.ahead then
    table.insert(legs, { from = pose, to = ground.offset(pose, 0, action.ahead) })
  end
  return legs
end

---Where `target`, `to` or `facing` puts an element that has come as far as `last`.
---@param unit Unit
---@param action Action
---@param last Pose
---@return Pose
local function destination(unit, action, last)
  if action.target then
    return unit:against(action.target, action.edge or action.target:arc_of(unit))
  elseif action.to then
    return { x = action.to.x, y = action.to.y, facing = action.facing or last.facing }
  end
  return unit:turned(action.facing - last.facing, last)
end

---@param unit Unit
---@param action Action
---@return ElementLeg[]
local function legs_of(unit, action)
  if action.wheel or action.ahead then
    return wheel_and_advance(unit, action)
  end
  local poses = { unit.pose }
  for _, point in ipairs(action.via or {}) do
    table.insert(poses, { x = point.x, y = point.y, facing = poses[1].facing })
  end
  table.insert(poses, destination(unit, action, poses[#poses]))
  return route.through(poses)
end

---@param unit Unit
---@param action Action
---@param options table
---@return ElementTrip[]
local function single_trip(unit, action, options)
  local legs = legs_of(unit, action)
  local trip, to = route.measure(unit, legs, options.corner), legs[#legs].to
  if route.same_pose(unit.pose, to) then
    game.refuse("%s would end where it began", unit)
  end
  local flanked = #legs == 1 and trip.allowed > 0 and arrival.swings_on(unit, to)
  if flanked and options.free_swing then
    ledger.note("%s overlaps %s, and swings on to its flank unmeasured", unit, flanked)
  else
    route.check_length(trip)
  end
  return { trip }
end

---@param group ElementGroup
---@param action Action
---@return Manoeuvre
local function manoeuvre_of(group, action)
  if action.wheel or action.ahead then
    return { wheel = action.wheel or 0, ahead = action.ahead or 0, slide = 0 }
  elseif action.target or action.to then
    return groups.manoeuvre_to(group, destination(action.unit, action, group.pose))
  end
  return { wheel = route.turn(group.pose.facing, action.facing), ahead = 0, slide = 0 }
end

---@param members Unit[]
---@param action Action
---@param options table
---@return ElementTrip[]
---@return boolean lining_up
local function group_trips(members, action, options)
  groups.check_joined(members)
  local group = groups.of(members)
  local manoeuvre = manoeuvre_of(group, action)
  local lining_up = groups.check_manoeuvre(group, manoeuvre, options)
  local trips, tightest = {}, nil
  for i, legs in ipairs(groups.legs(group, manoeuvre)) do
    local trip = route.measure(members[i], legs, options.corner)
    if trip.going == "bad" and not groups.may_enter_bad_going(group) then
      ledger.area((route.sweeps(trip.unit, legs[#legs])), "the path of %s", trip.unit)
      game.refuse("%s would move in bad going, where a group must be a column, or all psiloi", trip.unit)
    end
    trips[i] = trip
    tightest = tightest and tightest.allowed - tightest.length <= trip.allowed - trip.length and tightest or trip
  end
  route.check_length(tightest)
  return trips, lining_up
end

---Checks a move and makes it.
---@param action Action
---@param options table
---@return boolean undisturbed Whether no other rule cut it short.
local function make(action, options)
  local members = battle.ordered_by(action)
  local trips, lining_up
  if members[2] then
    ledger.heading("Move: %s and its group", action.unit)
    trips, lining_up = group_trips(members, action, options)
  else
    ledger.heading("Move: %s", action.unit)
    trips = single_trip(action.unit, action, options)
  end
  for _, trip in ipairs(trips) do
    local unit, legs = trip.unit, trip.legs
    route.check_clear(unit, legs, "move", members)
    rules.call("zone",
      { unit = unit, from = legs[1].from, to = legs[#legs].to, kind = "move", legs = legs, lining_up = lining_up })
  end
  local undisturbed = march(trips)
  local in_contact = undisturbed and arrival.check(trips, options) or {}
  for _, trip in ipairs(trips) do
    repeats.count(trip, in_contact[trip.unit])
    if in_contact[trip.unit] then
      trip.unit:set("charged", true)
    end
  end
  return undisturbed
end

-- A step of its own, since the mechanics that hear of a move may roll dice.
local go = step("element-move", function(action, options)
  local target = action.target
  local stood = target and target.pose
  local undisturbed = make(action, options)
  if action["do"] ~= "charge" or battle.turn() then
    return
  elseif undisturbed and (not target or target.on_table and route.same_pose(target.pose, stood)) then
    melee.begin(action)
  end
end)

---@param action Action
local function move(action)
  moves.mover_of(action)
  check_keys(action)
  melee.check_opponents(action)
  for _, unit in ipairs(battle.ordered_by(action)) do
    if not unit.on_table then
      game.refuse("%s is not on the table", unit)
    elseif contact.in_close_combat(unit) then
      game.refuse("%s is in close combat, and can leave it only by breaking off (do = \"withdraw\")", unit)
    end
  end
  game.queue(go, action)
end

---@param unit Unit
---@return Unit?
local function enemy_ahead(unit)
  for _, obstacle in ipairs(unit:obstacles(unit.pose, ground.offset(unit.pose, 0, troops.move(unit, "road") + 1))) do
    if obstacle.unit and obstacle.unit.side ~= unit.side then
      return obstacle.unit
    end
  end
  ledger.area(unit:zone("front", troops.move(unit, "good")), "the ground ahead of %s", unit)
  game.refuse("%s has no enemy straight ahead within its move: name a 'target'", unit)
end

---A move into contact, if that is still to be made, and then the close combat. In a battle that waits its turn.
---@param action Action
local function charge(action)
  local unit = action.unit
  if rules.fills("evade") and action.group then
    game.refuse("a charge that its target may evade is made by one element, and takes no 'group'")
  elseif rules.fills("evade") or not unit or not unit.on_table or contact.in_close_combat(unit) then
    return charge_with_reaction(action)
  end
  local aimed = action.target or action.to or action.facing or action.wheel or action.ahead
  action.target = action.target or not aimed and enemy_ahead(unit) or nil
  move(action)
end

return mechanic {
  name = "element-move",
  summary = "An element moves any way that it likes, and a group wheels or goes ahead. The furthest corner counts.",
  text = [[
    - An element moves `to` a place and a `facing`, `via` other points; or by a `wheel` and a distance `ahead`; or to an
      `edge` of a `target`. The corner that travels furthest is measured against its move in that going.
    - A `group` moves with its leader, the `unit`. All face one way, each with an edge and a corner touching another's.
      It may wheel on the front corner at either end, and go straight ahead. It may also slide up to half a base width,
      to line up on an enemy within 200 paces (house). Only a column, or a group all of psiloi, moves in bad going.
    - To strike a flank it must start beyond the line of that flank, and to strike the rear, wholly behind the rear
      line. One that overlaps an enemy may swing on to its flank unmeasured. Artillery and wagons never make contact.
    - It moves once in a bound. Psiloi may move again in the first bound, warband once more to join a fight, light horse
      while over a base width from the enemy, and anyone along a road without making contact.
  ]],
  source = "De Bellis Antiquitatis",
  options = {
    corner = published("furthest", "The corner measured: the furthest of all four, or of the front two",
      { one_of = { "furthest", "front" } }),
    free_swing = published(true, "Whether an overlapping element swings on to the flank unmeasured"),
    lines_up = published("mover", "Who lines up on contact", { one_of = { "mover", "defender", "nobody" } }),
    flank_start = house("wholly", "How much of a flank attacker must start beyond the line of that flank",
      { one_of = { "wholly", "partly" } }),
    slide_reach = house(200, "How near a group must end to the enemy on whom it slides to line up",
      { length = "paces", least = 0 }),
  },
  conditions = { "moved" },
  action_keys = {
    to = "point",
    facing = "angle",
    via = "points",
    ahead = "length",
    wheel = "angle",
    edge = "edge",
    group = "units",
  },
  actions = { move = move, charge = charge },
  gestures = gestures,

  end_turn = repeats.end_first_bound,
}
