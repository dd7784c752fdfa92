-- The path of a round shot, and the figures that stand in it.
local round_shot = {}

---A shot at the middle of a unit would often run exactly between two files, so it passes this far to the right.
local OFF_CENTRE = 0.5

---From the muzzle, through the middle of the target, and on to the gun's full range.
---@param gun Unit
---@param target Unit
---@return Area
function round_shot.path(gun, target)
  local muzzle = { x = gun.pose.x, y = gun.pose.y, facing = ground.bearing(gun.pose, target) }
  return ground.line(ground.offset(muzzle, OFF_CENTRE, 0), ground.offset(muzzle, OFF_CENTRE, gun:stat("range")))
end

---Everyone in the path but the gun, nearest first.
---@param gun Unit
---@param path Area
---@return Unit[]
function round_shot.victims(gun, path)
  local victims = {}
  for _, unit in ipairs(path:units()) do
    victims[#victims + 1] = unit ~= gun and unit or nil
  end
  table.sort(victims, function(a, b)
    local to_a, to_b = ground.distance(gun.pose, a), ground.distance(gun.pose, b)
    return to_a < to_b or (to_a == to_b and a.order < b.order)
  end)
  return victims
end

---@param unit Unit
---@param path Area
---@return integer
function round_shot.figures_in(unit, path)
  local count = 0
  for _, figure in ipairs(unit:stands()) do
    count = count + (ground.at_most(ground.distance(path, figure), 0) and 1 or 0)
  end
  return count
end

---@param unit Unit
---@param gun Unit
---@return boolean
function round_shot.along_column(unit, gun)
  local arc = unit:arc_of(gun)
  return (unit.formation == "column" or unit.formation == "march-column") and (arc == "front" or arc == "rear")
end

return round_shot
