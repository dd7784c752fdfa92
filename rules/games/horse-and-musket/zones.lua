-- A unit's zone is its front, out to firing range. Horse, which has no range, has a stat `zone`.
local aim = require("games.horse-and-musket.aim")
local fire = require("games.horse-and-musket.fire")

local zones = {}

---Bounds the search, too, so that fights far apart stay independent.
zones.deepest = house(cm(30), "Greatest depth of a zone: a gun's ends with its canister", { length = true })

---@param unit Unit
---@param deepest number
---@return Area?
function zones.of(unit, deepest)
  local depth = math.min(deepest, unit:stat("zone", unit:stat("range", 0)))
  return depth > 0 and not unit:condition("routing") and unit:zone("front", depth) or nil
end

---The enemies whose zones a move enters, each drawn in the ledger. A zone that it starts in is not entered.
---@param unit Unit
---@param from Pose
---@param to Pose
---@param deepest number
---@param ignored Unit?
---@return Unit[]
function zones.entered(unit, from, to, deepest, ignored)
  local start = unit:base(nil, from)
  local track, found = ground.swept(start, from, to), {}
  for _, enemy in ipairs(track:grown(deepest):enemies(unit.side)) do
    local zone = enemy ~= ignored and zones.of(enemy, deepest)
    if zone and ground.overlap(track, zone) and not ground.overlap(start, zone) then
      ledger.area(zone, "the zone of %s, in the way of %s", enemy, unit)
      found[#found + 1] = enemy
    end
  end
  return found
end

---@param unit Unit
---@param to Pose
---@param deepest number
---@param ignored Unit?
function zones.draw_fire(unit, to, deepest, ignored)
  for _, enemy in ipairs(zones.entered(unit, unit.pose, to, deepest, ignored)) do
    if not fire.hindrance(enemy) and aim.sees(enemy, unit, ground.swept(unit, unit.pose, to)) then
      ledger.note("%s draws the fire of %s by crossing its zone", unit, enemy)
      fire.react(enemy, unit)
    end
  end
end

return zones
