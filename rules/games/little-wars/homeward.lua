-- Freed prisoners. They are unarmed and have no base: in a battle they walk to their back line, and are rearmed there.
local back_lines = require("games.little-wars.back-lines")
local lists = require("core.lists")
local men = require("games.little-wars.men")
local moves = require("core.moves")

local homeward = {}

---Men freed together, and where they have got to.
---@class Walkers
---@field men integer
---@field x number
---@field y number

---@param unit Unit
---@return Walkers[]
local function walkers_of(unit)
  local all = unit:condition("homeward") or {}
  for _, party in pairs(type(all) == "table" and all or { all }) do
    local whole = type(party) == "table" and math.type(party.men) == "integer" and party.men > 0
    if not (whole and math.type(party.x) and math.type(party.y)) then
      game.refuse("the condition 'homeward' of %s must list parties, each with 'men', 'x' and 'y'", unit)
    end
  end
  return all
end

---@param unit Unit
---@param count integer Negative once they are rearmed.
local function count_released(unit, count)
  local released = (tonumber(unit:condition("released")) or 0) + count
  unit:set("released", released > 0 and released or nil)
end

---@param unit Unit Whose men they are.
---@param count integer
---@param escort Unit They start from where it stands or fell.
function homeward.release(unit, count, escort)
  count_released(unit, count)
  if game.recall("turn") then
    local at = escort:base():centre()
    unit:set("homeward", lists.merge(walkers_of(unit), { { men = count, x = at.x, y = at.y } }))
  end
end

---A side's units that have men on the way home.
---@param side string
---@return Unit[]
function homeward.units(side)
  return lists.filter(game.units(), function(unit)
    return unit.side == side and unit:condition("homeward")
  end)
end

---The free place on the back line that is nearest to a point of it, looking in.
---@param unit Unit The body that they are to come from.
---@param size { width: number, depth: number }
---@param point Pose Facing out.
---@return Pose?
local function place_near(unit, size, point)
  local first = ground.offset({ x = point.x, y = point.y, facing = (point.facing + 180) % 360 }, 0, size.depth)
  local floor = ground.size()
  for aside = 0, math.max(floor.width, floor.depth), men.WIDTH do
    for hand = 1, -1, -2 do
      local pose = ground.offset(first, hand * aside, 0)
      local footing = ground.swept(ground.line(ground.offset(pose, -size.width / 2, 0),
        ground.offset(pose, size.width / 2, 0)), pose, ground.offset(pose, 0, -size.depth))
      if not unit:obstacle_at(pose, size) and not (unit.on_table and ground.overlap(footing, unit)) then
        return pose
      end
    end
  end
end

---They form a new body, under their own unit or, if that is no more, another of its type.
---@param unit Unit
---@param count integer
---@param point Pose
---@return boolean done
local function rearm(unit, count, point)
  local parent = unit.on_table and unit or lists.filter(men.of(unit.side), function(body)
    return body.type == unit.type
  end)[1]
  local size = men.formed(count)
  local pose = parent and place_near(parent, size, point)
  if not pose then
    ledger.house.note("%s of %s wait at the back line, with no body to join or no room", men.counted(count), unit)
    return false
  end
  count_released(unit, -count)
  parent:lose(-count, "men of %s are rearmed at their back line", unit)
  local body = parent:split(count)
  body:reform(size)
  body:place(pose, "forms up")
  moves.set_out(body)
  return true
end

---Each party goes one move straight towards its back line.
---@param side string
function homeward.walk(side)
  for _, unit in ipairs(homeward.units(side)) do
    local still_out, move = {}, unit:stat("move")
    for _, party in ipairs(walkers_of(unit)) do
      local point = back_lines.nearest(side, party)
      local left = math.max(0, ground.distance(party, point) - move)
      local arrived = ground.at_most(left, 0)
      if not arrived then
        ledger.note("%s of %s, unarmed, are %l from their back line", men.counted(party.men), unit, left)
      end
      if not (arrived and rearm(unit, party.men, point)) then
        local at = ground.offset(point, 0, -left)
        still_out[#still_out + 1] = { men = party.men, x = at.x, y = at.y }
      end
    end
    unit:set("homeward", still_out[1] and still_out or nil)
  end
end

return homeward
