-- Finds the shield wall, if any, that a unit on a hex grid stands in.
local cells = require("lib.cells")

local wall = {}

---One bearing of each straight row through a hex.
local ROWS = { 90, 30, 150 }

---@param unit Unit
---@param cell Cell?
---@return Unit?
local function friend_in(unit, cell)
  local other = cell and grid.occupant(cell)
  return other and other.side == unit.side and other or nil
end

---@param unit Unit
---@param bearing number
---@return Unit?
local function friend_beside(unit, bearing)
  return friend_in(unit, grid.toward(unit, bearing))
end

---@param unit Unit
---@param bearing number The row's.
---@param options table
---@return boolean
local function can_form(unit, bearing, options)
  local shielded = unit:is("S") or (options.by_type and (unit.type == "spears" or unit.type == "huskarl"))
  if not shielded or unit:is("class-d", "class-e") or unit:condition("routing") then
    return false
  elseif unit.type ~= "hordes" then
    return true
  end
  local one, other = friend_beside(unit, bearing), friend_beside(unit, bearing + 180)
  return one ~= nil and other ~= nil and one.type ~= "hordes" and other.type ~= "hordes"
end

---The wall's units from this one to one end, or none if it is the open end itself. An open end is no part of
---the wall, but is a friend for the rest to lean on.
---@param unit Unit
---@param bearing number
---@param options table
---@return Unit[]
local function wing(unit, bearing, options)
  local units, beside = { unit }, friend_beside(unit, bearing)
  while beside and can_form(beside, bearing, options) do
    units[#units + 1] = beside
    beside = friend_beside(beside, bearing)
  end
  local beyond = grid.toward(units[#units], bearing)
  if not beside and not (beyond and cells.impassable(beyond)) then
    units[#units] = nil
  end
  return units
end

---@param unit Unit
---@param options { by_type: boolean, shortest_wall: integer }
---@return Unit[]? ends
function wall.of(unit, options)
  for _, bearing in ipairs(unit.on_table and ROWS or {}) do
    if can_form(unit, bearing, options) then
      local one, other = wing(unit, bearing + 180, options), wing(unit, bearing, options)
      if one[1] and other[1] and #one + #other - 1 >= options.shortest_wall then
        return { one[#one], other[#other] }
      end
    end
  end
end

return wall
