-- One question of sight for every game: can this see that, and if not, what is in the way?
local lists = require("core.lists")
local play = require("core.play")

local sight = {}

---What differs from the rules' own `sight` in one question, as for a line of fire. It need not hold both ways.
---@class Look: Sight
---@field lines? Area[] The lines to try, in place of the shortest. One that is clear is enough.
---@field target_on? Figure The ground that the target is on, if not where it now stands.

---@class Question
---@field viewer Unit
---@field target Unit|Cell
---@field look Look
---@field blocked_by string[]

---@param asked Question
---@param screen Screen
---@return boolean
local function is_seen_past(asked, screen)
  local both_ways, one_way = play.mix.sight.sees_past, asked.look.sees_past
  local viewer, target = asked.viewer, asked.target
  return both_ways and (both_ways(screen, viewer, target) or both_ways(screen, target, viewer))
    or one_way and one_way(screen, viewer, target) or false
end

---@param asked Question
---@param unit Unit?
---@param cell Cell?
---@return boolean
local function troops_block(asked, unit, cell)
  return unit ~= nil and unit ~= asked.viewer and unit ~= asked.target and lists.has(asked.blocked_by, "troops")
    and not is_seen_past(asked, { unit = unit, cell = cell })
end

---@param asked Question
---@param feature Terrain
---@param cell Cell?
---@return boolean
local function terrain_blocks(asked, feature, cell)
  for _, word in ipairs(asked.blocked_by) do
    if feature.kind == word or feature.traits[word] then
      return not is_seen_past(asked, { terrain = feature, cell = cell })
    end
  end
  return false
end

---@param figure Figure
---@param feature Terrain
---@return boolean
function sight.is_in(figure, feature)
  return lists.find(ground.terrain(figure), function(other)
    return other.order == feature.order
  end) ~= nil
end

---Whether the line only goes into or out of a feature, and not too far. A hill never hides those on it.
---@param asked Question
---@param line Area
---@param feature Terrain
---@return boolean
local function is_seen_into(asked, line, feature)
  local depth = asked.look.sees_into or play.mix.sight.sees_into
  local far_end = asked.look.target_on or asked.target --[[@as Unit]]
  return (sight.is_in(asked.viewer, feature) or sight.is_in(far_end, feature))
    and (not depth or feature.traits.high or ground.at_most(ground.length_in(line, feature), depth))
end

---@param asked Question
---@param line Area
---@return Unit|string|nil
local function along_line(asked, line)
  for _, other in ipairs(line:units()) do
    if troops_block(asked, other) and ground.overlap(line, other) then
      return other
    end
  end
  for _, feature in ipairs(ground.terrain(line)) do
    if terrain_blocks(asked, feature) and not is_seen_into(asked, line, feature) then
      return feature.name
    end
  end
end

---@param asked Question
---@param lane Cell[] Its last cell is one of the two ends.
---@return Unit|string|nil
local function along_lane(asked, lane)
  for i = 1, #lane - 1 do
    local cell, occupant = lane[i], grid.occupant(lane[i])
    if troops_block(asked, occupant, cell) then
      return occupant
    end
    for _, feature in ipairs(ground.terrain(grid.area(cell))) do
      if terrain_blocks(asked, feature, cell) then
        return string.format("the %s %s (%s)", grid.kind(), cell, feature.name)
      end
    end
  end
end

---Measured from the same end whoever asks, so that a tie between two lines is settled alike.
---@param a Unit
---@param b Unit
---@return Area
function sight.line(a, b)
  return a.order < b.order and ground.line(a, b) or ground.line(b, a)
end

---What keeps one unit from seeing another, or nil if nothing does. Sight runs along the shortest line between
---their bases. On a grid it runs through the cells between them; along the side of a cell, past either neighbour.
---@param viewer Unit
---@param target Unit|Cell
---@param look? Look
---@return Unit|string|nil # A unit, or the name of some terrain.
function sight.obstacle(viewer, target, look)
  look = look or {}
  local blocked_by = look.blocked_by or play.mix.sight.blocked_by
  local asked = { viewer = viewer, target = target, look = look, blocked_by = blocked_by }
  if grid.kind() and not look.lines then
    return along_lane(asked, grid.line(target, viewer)) and along_lane(asked, grid.line(viewer, target))
  end
  local obstacle
  for _, line in ipairs(look.lines or { sight.line(viewer, target --[[@as Unit]]) }) do
    obstacle = along_line(asked, line)
    if not obstacle then
      return nil
    end
  end
  return obstacle
end

---Refuses a shot that has something in its way, and shows the line.
---@param shooter Unit
---@param target Unit
---@param look? Look
function sight.check_shot(shooter, target, look)
  local obstacle = sight.obstacle(shooter, target, look)
  if obstacle then
    ledger.area(look and look.lines and look.lines[1] or sight.line(shooter, target), "the line of fire")
    game.refuse("%s cannot shoot at %s: %s is in the way", shooter, target, obstacle)
  end
end

return sight
