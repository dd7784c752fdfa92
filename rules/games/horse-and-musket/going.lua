-- How far a unit gets for its move, by its formation and the ground. All of it is house.
local going = {}

---@param unit Unit
---@return boolean
function going.skirmishes(unit)
  return unit:is("foot") and unit:is("light")
end

---@param figure Figure
---@param trait string
---@return boolean
function going.has(figure, trait)
  for _, feature in ipairs(ground.terrain(figure)) do
    if feature.traits[trait] then
      return true
    end
  end
  return false
end

---Why a straight move goes at half speed, if it does. Two reasons are no slower than one.
---@param unit Unit
---@param from Pose
---@param ahead number Negative to go back.
---@return string?
function going.slowed(unit, from, ahead)
  if going.skirmishes(unit) then
    return nil
  elseif unit.formation == "square" then
    return "in square"
  elseif unit:condition("reformed") then
    return "after changing formation"
  elseif ahead < 0 then
    return "backwards"
  elseif ground.going(ground.swept(unit:base(nil, from), from, ground.offset(from, 0, ahead))) ~= "good" then
    return "over bad going"
  end
end

return going
