-- Each side's back line, which is its own table edge.
local back_lines = {}

---A body this near to a line has reached it.
local TOUCHING = inches(1 / 8)
local OUTWARDS = { far = 0, right = 90, near = 180, left = 270 }

---The nearest point of a side's back line, facing out of the table.
---@param side string
---@param point { x: number, y: number }
---@return Pose
function back_lines.nearest(side, point)
  local edge, size = (game.recall("home") or {})[side], ground.size()
  return {
    x = edge == "left" and 0 or edge == "right" and size.width or point.x,
    y = edge == "near" and 0 or edge == "far" and size.depth or point.y,
    facing = OUTWARDS[edge] or game.refuse("the note 'home' gives %s no table edge for its back line", side),
  }
end

---@param side string Whose line it is.
---@param unit Unit
---@return number
function back_lines.distance(side, unit)
  local size = ground.size()
  local from = back_lines.nearest(side, { x = 0, y = 0 })
  local to = back_lines.nearest(side, { x = size.width, y = size.depth })
  return ground.distance(ground.line(from, to), unit)
end

---@param side string Whose line it is.
---@param unit Unit
---@return boolean
function back_lines.reached(side, unit)
  return ground.at_most(back_lines.distance(side, unit), TOUCHING)
end

return back_lines
