-- The ground that a unit takes up in each formation, and changing it. All these sizes are house values, in mm.
local formations = {}

---@alias Footing { width: number, depth: number, files: integer }

local MAN = { width = 10, depth = 10 }
local RIDER = { width = 15, depth = 25 }
local OPEN_SPACING = 1.5
---A longer line would not fit a table, so a very strong unit stands in more ranks.
local MOST_FILES = 24

---@param figure { width: number, depth: number }
---@param strength integer
---@param files integer
---@param formation string?
---@return Footing
local function block(figure, strength, files, formation)
  files = math.max(1, math.min(files, strength, MOST_FILES))
  local spacing = formation == "open" and OPEN_SPACING or 1
  local ranks = math.max(1, math.ceil(strength / files))
  return { width = files * figure.width * spacing, depth = ranks * figure.depth, files = files }
end

---@param strength integer
---@param formation string?
---@return Footing
function formations.foot(strength, formation)
  if formation == "square" then
    -- Two ranks round a hollow square of n a side hold 8n - 16 figures.
    local side = math.max(4, math.ceil((strength + 16) / 8))
    return { width = side * MAN.width, depth = side * MAN.depth, files = side }
  end
  local files = { line = math.ceil(strength / 2), column = 4, ["march-column"] = 2, open = strength }
  return block(MAN, strength, files[formation], formation)
end

---@param strength integer
---@param formation string?
---@return Footing
function formations.horse(strength, formation)
  local line = strength <= 8 and strength or math.ceil(strength / 2)
  local columns = { column = 2, ["march-column"] = 1 }
  return block(RIDER, strength, columns[formation] or line, formation)
end

---@param strength integer
---@return Footing
function formations.gun(strength)
  return { width = 40, depth = 40, files = math.max(1, math.ceil(strength / 2)) }
end

---The base that a unit would have in another formation.
---@param unit Unit
---@param formation string
---@return Footing
function formations.footing(unit, formation)
  return (unit:is("mounted") and formations.horse or formations.foot)(unit.strength, formation)
end

---Those that a unit can be ordered into.
formations.drilled = { "line", "column", "square", "march-column" }

---@param unit Unit
---@param formation string
---@return string? why Why it cannot change to that formation.
function formations.objection(unit, formation)
  local infantry = unit:is("foot") and not unit:is("light", "artillery")
  if not infantry and not (unit:is("mounted") and formation ~= "square") then
    return "it has no such drill"
  elseif unit.formation == formation then
    return "it is in that formation already"
  elseif unit:condition("repulsed") then
    return "it must first stand still out of fire"
  elseif #unit:sheltering() > 0 then
    return "others are sheltering in it"
  end
  local obstacle = unit:obstacle_at(unit.pose, formations.footing(unit, formation))
  return obstacle and (obstacle.unit or obstacle).name .. " is in the way" or nil
end

---@param unit Unit
---@param formation string
function formations.change(unit, formation)
  local base = formations.footing(unit, formation)
  unit:reform({ formation = formation, width = base.width, depth = base.depth, files = base.files })
  unit:set("reformed", true)
end

return formations
