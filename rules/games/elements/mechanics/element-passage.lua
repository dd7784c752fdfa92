local route = require("games.elements.route")
local troops = require("games.elements.troops")

---A line drawn out from a front keeps off the very edge of what it is drawn to, and is too thick to slip between
---two bases that touch. Both are in mm.
local INSET, THICKNESS = 0.5, 0.25

---@param mover Unit
---@param friend Unit
---@return boolean
local function recoils_through(mover, friend)
  return troops.is(mover, "mounted") and not troops.is(friend, "pikes", "elephants")
    or troops.is(mover, "blades") and troops.is(friend, "blades", "spears")
    or troops.is(mover, "pikes", "bows") and troops.is(friend, "blades")
    or troops.is(mover, "psiloi") and not troops.is(friend, "psiloi")
end

---@param mover Unit
---@param other Unit
---@param move string
---@return "stop"|"pass"|"push"
local function passage(mover, other, move)
  local facing = mover:facing(other)
  if other.side ~= mover.side or facing == "across" then
    return "stop"
  end
  if move ~= "recoil" then
    local passes = troops.is(mover, "psiloi") or troops.is(mover, "mounted") and troops.is(other, "psiloi")
    return passes and "pass" or "stop"
  end
  if facing ~= "same" then
    return "stop"
  end
  if recoils_through(mover, other) then
    return "pass"
  end
  return troops.is(other, "elephants", "war-wagons") and "stop" or "push"
end

---@param line Area
---@param enemy Unit
---@param mover Unit
---@param screens string
---@return boolean
local function interrupted(line, enemy, mover, screens)
  for _, unit in ipairs(line:units()) do
    if unit ~= enemy and unit ~= mover and ground.overlap(line, unit) then
      return true
    end
  end
  for _, feature in ipairs(screens == "terrain-or-troops" and ground.terrain(line) or {}) do
    if feature.going ~= "good" or feature.traits.cover or feature.traits.water then
      return true
    end
  end
  return false
end

---Whether something lies between an enemy's front and the ground crossed: at both ends of it, and in the middle.
---@param crossed Area
---@param enemy Unit
---@param mover Unit
---@param options table
---@return boolean
local function screened(crossed, enemy, mover, options)
  local screens = options.zone_screens
  if screens == "nothing" then
    return false
  end
  local pose, extent, half = enemy.pose, enemy:extent_of(crossed), enemy.width / 2
  local left, right = math.max(extent.left, -half) + INSET, math.min(extent.right, half) - INSET
  local gap = ground.distance(enemy:base("front"), crossed)
  for _, across in ipairs({ left, (left + right) / 2, right }) do
    local line = ground.line(ground.offset(pose, across, 0), ground.offset(pose, across, gap))
    if not interrupted(line:grown(THICKNESS), enemy, mover, screens) then
      return false
    end
  end
  return true
end

---The ground by which a move is in an enemy's zone, if it is. Like an obstacle, a zone can be avoided by turning early
---or late.
---@param legs ElementLeg[]
---@param enemy Unit
---@param mover Unit
---@param options table
---@return Area?
local function crossing(legs, enemy, mover, options)
  local zone = enemy:zone("front", options.zone_depth)
  local function inside(area)
    local touches = ground.overlap(area, zone) or ground.at_most(ground.distance(area, zone), 0) and options.zone_edges
    return touches and not screened(area, enemy, mover, options)
  end
  for _, leg in ipairs(legs) do
    local late, early = route.sweeps(mover, leg)
    local well_clear = leg.from.facing == leg.to.facing and ground.distance(late, zone) > INSET
    if not well_clear then
      if inside(late) and (early == late or inside(early)) then
        return late
      end
      for _, base in ipairs({ mover:base(nil, leg.from), mover:base(nil, leg.to) }) do
        if inside(base) then
          return base
        end
      end
    end
  end
  return nil
end

---What a move does about an enemy whose zone it is in, if it is one of the things allowed there.
---@param legs ElementLeg[]
---@param enemy Unit
---@param mover Unit
---@param lining_up boolean? It is one of a group that lines up, which may carry it out beside the enemy.
---@return string?
---@return boolean? published False or absent for what only a house reading allows.
local function response_to(legs, enemy, mover, lining_up)
  local to, front = legs[#legs].to, enemy:base("front")
  local nose, squared = mover:base("front", to), mover:against(enemy, "front")
  local before, after = ground.distance(mover, front), ground.distance(mover:base(nil, to), front)
  local ahead = route.straight_ahead(mover, legs)
  if ahead and ahead < 0 and after > before then
    return "backs straight away from", true
  end
  if not route.same_facing(to, squared) or not ground.at_most(after, before) then
    return nil
  end
  if ground.at_most(ground.distance(nose, front), 0) and route.shares_front(mover, to, enemy) then
    return "closes to frontal contact with", true
  end
  local extent = enemy:extent_of(nose)
  if ground.at_most(math.abs(extent.left + extent.right) / 2, 0) then
    return "squares up to", true
  end
  return ahead and ahead > 0 and route.shares_front(mover, to, enemy) and "closes straight on"
    or lining_up and "lines up with its group on" or nil
end

---@param move { unit: Unit, from: Pose, to: Pose, kind: string, legs: ElementLeg[]?, lining_up: boolean? }
---@param options table
local function zone(move, options)
  local mover, legs = move.unit, move.legs or route.through({ move.from, move.to })
  local crossed
  for _, enemy in ipairs(route.enemies_near(mover, legs, options.zone_depth)) do
    local area = crossing(legs, enemy, mover, options)
    if area then
      -- Under a rulebook whose charges go straight ahead, a unit cannot square up on the way.
      local strikes = move.kind == "charge" and ground.at_most(ground.distance(mover:base("front", move.to), enemy), 0)
      local response, is_published = response_to(legs, enemy, mover, move.lining_up)
      response = response or strikes and "charges straight at" or nil
      if response then
        local note = is_published and ledger.note or ledger.house.note
        return note("%s %s %s, in whose zone it is", mover, response, enemy)
      end
      crossed = crossed or { enemy = enemy, area = area }
    end
  end
  if crossed then
    local enemy = crossed.enemy
    ledger.area(enemy:zone("front", options.zone_depth), "the zone of %s", enemy)
    ledger.measure(enemy:base("front"), crossed.area, options.zone_depth, "from %s to the path of %s", enemy, mover)
    game.refuse("%s would cross the front of %s, %l from it; within %l it may only back away, square up or close",
      mover, enemy, ground.distance(enemy:base("front"), crossed.area), options.zone_depth)
  end
end

return mechanic {
  id = "P08",
  name = "element-passage",
  summary = "Psiloi and mounted pass through certain friends; nobody moves across an enemy's front close by.",
  text = [[
    - Mounted troops pass through friendly psiloi, and psiloi through any friends, if the two face the same way or
      opposite ways. Any other type counts as the nearest type of element.
    - A recoil gets past only friends that face its way. Mounted recoil through all but pikes and elephants, blades
      through blades and spears, pikes and bows through blades, and psiloi through all but psiloi. It pushes back any
      others, except elephants and war wagons, which stop it.
    - Nobody moves of its own will across an enemy's front within 200 paces of it (the option `zone_depth`). There it
      may only back straight away, square up, or close to frontal contact with that enemy. House: it may also advance
      straight at it, and a group that lines up may carry its other elements across the zone.
    - That does not hold where troops lie between, or terrain that is bad going, cover or water.
  ]],
  source = "De Bellis Antiquitatis",
  options = {
    zone_depth = published(200, "How far an element's zone reaches from its front", { length = "paces", least = 1 }),
    zone_edges = house(false, "Whether touching the edge of a zone is being in it"),
    zone_screens = published("terrain-or-troops", "What cancels a zone by lying between",
      { one_of = { "terrain-or-troops", "troops", "nothing" } }),
  },

  passage = passage,
  zone = zone,

  gestures = {
    zones = function(unit, options)
      for _, enemy in ipairs(game.enemies(unit.side)) do
        -- One whose whole front is covered binds nobody.
        if not screened(enemy:base("front", ground.offset(enemy.pose, 0, 1)), enemy, unit, options) then
          ledger.area(enemy:zone("front", options.zone_depth), "the zone of %s", enemy)
        end
      end
    end,
  },
}
