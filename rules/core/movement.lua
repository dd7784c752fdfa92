-- What the rulebook and its mechanics declare under `movement`. The planner works everything out from these.
local play = require("core.play")

local movement = {}

---@class Style
---@field name string
---@field keys string[] Those that a move takes.
---@field aims_by "wheel"|"turn" How a unit changes direction before it charges.

---@type table<string, Style>
local STYLES = {
  ["wheel-and-advance"] = { name = "wheel-and-advance", keys = { "turn", "wheel", "ahead" }, aims_by = "wheel" },
  ["pivot-move-pivot"] = { name = "pivot-move-pivot", keys = { "turn", "ahead", "then_turn" }, aims_by = "turn" },
  free = { name = "free", keys = { "to", "facing" }, aims_by = "turn" },
}

---What the last file to give a key says.
---@param key string
---@return any
---@return table options That file's.
function movement.stated(key)
  local owner = play.mix.movement[key]
  if not owner then
    return nil, {}
  end
  return (owner.definition.movement --[[@as table]])[key], owner.options
end

---On a grid `grid-move` makes the moves, so only charges go by the style.
---@return Style
function movement.style()
  return STYLES[movement.stated("style")] or STYLES["wheel-and-advance"]
end

---@param kind "move"|"charge"
---@return Way
function movement.open_way(kind)
  return { kind = kind, going = "good", terrain = {} }
end

---@param way Way
---@param feature Terrain
function movement.extend(way, feature)
  way.terrain[#way.terrain + 1] = feature
  way.going = feature.going == "good" and way.going or "bad"
end

---@param unit Unit
---@param way Way
---@return number
function movement.allowance(unit, way)
  local allowance, options = movement.stated("allowance")
  if not allowance then
    return unit:stat("move")
  end
  local distance = allowance(unit, way, options)
  if type(distance) ~= "number" then
    error(string.format("the 'allowance' of %s must give a distance", play.mix.movement.allowance.name), 0)
  end
  return distance
end

---Its allowance where there is no terrain.
---@param unit Unit
---@param kind "move"|"charge"
---@return number
function movement.open_allowance(unit, kind)
  return movement.allowance(unit, movement.open_way(kind))
end

---The share of its move that a unit spends in turning on the spot.
---@param unit Unit
---@return number
function movement.turn_share(unit)
  local share, options = movement.stated("turn")
  return type(share) == "function" and share(unit, options) or share --[[@as number]]
end

---The most degrees of one turn on the spot, or of the wheel or turn before a charge.
---@param kind "move"|"charge"
---@return number
function movement.most_turn(kind)
  return kind == "charge" and movement.stated("charge_turn") or movement.stated("most_turn") or math.huge
end

---How much of a stretch every file's `limit` allows.
---@param stretch Stretch
---@return number
---@return string? why
function movement.limit(stretch)
  local least, reason = stretch.distance, nil
  for _, owner in ipairs(play.listeners("movement")) do
    local limit = owner.definition.movement.limit
    if limit then
      local distance, why = limit(stretch, owner.options)
      if distance and distance < least then
        least, reason = distance, why
      end
    end
  end
  return least, reason
end

---@param stretch Stretch
---@param most number
---@param why string?
function movement.refuse_beyond(stretch, most, why)
  ledger.measure(stretch.from, stretch.to, most, "the move of %s", stretch.unit)
  game.refuse("%s would go %l, and can go only %l%s", stretch.unit, stretch.distance, most, why and ": " .. why or "")
end

---@param unit Unit
---@param pose Pose
---@param enemy Unit
function movement.refuse_contact(unit, pose, enemy)
  ledger.area(unit:base(nil, pose), "where %s would end", unit)
  game.refuse("%s would end against %s, which takes a charge", unit, enemy)
end

return movement
