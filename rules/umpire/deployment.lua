-- Bringing troops on. A unit that starts off the table is due on the turn of its condition `arrives`, or the first.
local edges = require("lib.edges")
local lists = require("core.lists")
local victory = require("core.victory")

local deployment = {}

---The facing of troops who look in from each table edge.
local INWARDS = { near = 0, left = 90, far = 180, right = 270 }

---A pose in the middle of the side's own edge, looking in, and the length of that edge.
---@param side string
---@return Pose
---@return number width
---@return number depth How far in it may deploy.
local function base_line(side)
  local size, edge = ground.size(), game.recall("home")[side]
  local facing = INWARDS[edge] or game.refuse("'%s' is no table edge for %s", tostring(edge), side)
  local along, across = size.width, size.depth
  if facing % 180 ~= 0 then
    along, across = across, along
  end
  local middle = { x = size.width / 2, y = size.depth / 2, facing = facing }
  return ground.offset(middle, 0, -across / 2), along, victory.scenario().deployment or across / 4
end

---@param side string
---@param number integer
---@return Unit[]
local function due(side, number)
  return lists.filter(game.units_with("arrives"), function(unit)
    local arrives = unit.side == side and unit:condition("arrives")
    return arrives and unit.status == "off-table" and (tonumber(arrives) or 1) <= number
  end)
end

---@param unit Unit
---@return boolean
function deployment.is_due(unit)
  local turn = unit.status == "off-table" and game.recall("turn")
  return turn and lists.has(due(unit.side, turn.number), unit) or false
end

---How a side's troops face as they come on, unless they are turned.
---@param side string
---@return number
function deployment.facing(side)
  return base_line(side).facing
end

---The ground that a side may deploy in.
---@param side string
---@return Area
function deployment.zone(side)
  local line, width, depth = base_line(side)
  local edge = ground.line(ground.offset(line, -width / 2, 0), ground.offset(line, width / 2, 0))
  return ground.swept(edge, line, ground.offset(line, 0, depth))
end

---Settles each side's own edge, and who has yet to come on.
---@param sides string[]
local function prepare(sides)
  local home = type(game.recall("home")) == "table" and game.recall("home") or {}
  for _, unit in ipairs(game.units()) do
    if unit.on_table then
      home[unit.side] = home[unit.side] or edges.home(unit)
    elseif unit.status == "off-table" then
      unit:set("arrives", unit:condition("arrives") or 1)
    end
  end
  local opposite = { near = "far", far = "near", left = "right", right = "left" }
  home[sides[1]] = home[sides[1]] or opposite[home[sides[2]]] or "near"
  home[sides[2]] = home[sides[2]] or opposite[home[sides[1]]]
  game.remember("home", home)
end

---@param unit Unit
---@param pose Pose
---@return number How far its furthest corner is from its own table edge.
local function depth_in(unit, pose)
  local line, furthest = base_line(unit.side), 0
  for _, corner in ipairs({ "front-left", "front-right", "rear-left", "rear-right" }) do
    local point = unit:base(corner, pose):centre()
    furthest = math.max(furthest, line.facing % 180 == 0 and math.abs(point.y - line.y) or math.abs(point.x - line.x))
  end
  return furthest
end

---@param action Action
function deployment.deploy(action)
  local unit = action.unit
  if not unit or not deployment.is_due(unit) then
    game.refuse("only a unit that is due to come on in a battle can be deployed")
  elseif not action.to then
    game.refuse("say where %s is to stand, with the key 'to'", unit)
  end
  local line, _, limit = base_line(unit.side)
  local pose = { x = action.to.x, y = action.to.y, facing = action.facing or line.facing }
  local obstacle, depth = unit:obstacle_at(pose), depth_in(unit, pose)
  if obstacle then
    game.refuse("%s cannot deploy there: %s is in the way", unit, obstacle.unit or obstacle.name)
  elseif not ground.at_most(depth, limit) then
    ledger.area(deployment.zone(unit.side), "where %s may deploy", unit)
    game.refuse("%s would be %l from its own table edge, and must deploy within %l", unit, depth, limit)
  end
  unit:place(pose, "deploys")
  local contact = unit:enemy_contacts()[1]
  if contact then
    game.refuse("%s cannot deploy in contact with %s", unit, contact.unit)
  end
  unit:set("arrives", nil)
end

---The free place nearest the middle of the front of the zone, on each hand.
---@param unit Unit
---@return Candidate[]
local function places(unit)
  local found, line, width, depth = {}, base_line(unit.side)
  for _, hand in ipairs({ 1, -1 }) do
    for across = unit.width / 2, (width - unit.width) / 2, unit.width / 4 do
      local pose = ground.offset(line, hand * across, math.max(depth, unit.depth))
      if not unit:obstacle_at(pose) then
        local order = { ["do"] = "deploy", unit = unit, to = { x = pose.x, y = pose.y } }
        found[#found + 1] = { order = order, hint = 2 - across / width }
        break
      end
    end
  end
  return found
end

---The order that brings a unit on at the best of those places.
---@param unit Unit
---@return Action?
function deployment.usual_order(unit)
  local right, left = table.unpack(places(unit))
  return right and (left and left.hint > right.hint and left or right).order
end

---Each turn opens with both sides bringing on whatever is due.
---@type ScheduledPhase[]
deployment.phases = {}
for player = 1, 2 do
  deployment.phases[player] = {
    name = "deployment",
    player = player,
    options = {},
    before_battle = player == 1 and prepare or nil,
    applies = function(side, number)
      return due(side, number)[1] ~= nil
    end,
    orders = { "deploy" },
    prompt = "Bring on the units that are due, near your own table edge",
    candidates = function(side)
      local unit = due(side, game.recall("turn").number)[1]
      return unit and places(unit) or {}
    end,
  }
end

return deployment
