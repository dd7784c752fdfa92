-- Prisoners have no base: they go with the body that holds them, whose condition `escorting` lists them.
local homeward = require("games.little-wars.homeward")
local men = require("games.little-wars.men")

local prisoners = {}

local PER_ESCORT = 7
local ESCORT_REACH = inches(6)

---@param value any
---@return boolean
local function is_party(value)
  return type(value) == "table" and type(value.unit) == "userdata" and math.type(value.men) == "integer"
end

---@param captor Unit
---@return Party[]
local function held_by(captor)
  local held = captor:condition("escorting")
  if not held then
    return {}
  end
  for _, party in pairs(type(held) == "table" and held or { held }) do
    if not is_party(party) or party.men > party.unit.prisoners then
      game.refuse("the condition 'escorting' of %s must list units, each with no more men than its 'prisoners'", captor)
    end
  end
  return held
end

---@param captor Unit
---@return integer Negative if it holds too many.
local function room_with(captor)
  return captor.strength * PER_ESCORT - men.total(held_by(captor))
end

---@param captor Unit
---@param unit Unit Whose men they are.
---@param count integer Negative to give them up.
local function hold(captor, unit, count)
  local held = {}
  for _, party in ipairs(held_by(captor)) do
    if party.unit == unit then
      count = count + party.men
    else
      held[#held + 1] = party
    end
  end
  if count > 0 then
    held[#held + 1] = { unit = unit, men = count }
  end
  captor:set("escorting", #held > 0 and held or nil)
end

---Hands prisoners to the friends near their last escort, and frees those for whom there is no room.
---@param captor Unit
---@param unit Unit
---@param count integer
local function give_up(captor, unit, count)
  hold(captor, unit, -count)
  for _, friend in ipairs(men.bodies_near(captor, ESCORT_REACH)) do
    local taken = friend.side == captor.side and math.min(count, room_with(friend)) or 0
    if taken > 0 then
      hold(friend, unit, taken)
      ledger.effect("%s takes over the escort of %s of %s", friend, men.counted(taken), unit)
      count = count - taken
    end
  end
  if count > 0 then
    unit:yield(-count, "%s has no escort for them; they are unarmed, and count for nothing", captor)
    homeward.release(unit, count, captor)
  end
end

---Call this once a body has lost men or taken prisoners. Those taken last are the first to go.
---@param captor Unit
function prisoners.check_escort(captor)
  local held = held_by(captor)
  for i = #held, 1, -1 do
    local excess = math.min(held[i].men, -room_with(captor))
    if excess > 0 then
      give_up(captor, held[i].unit, excess)
    end
  end
end

---@param unit Unit
---@param count integer
---@param captor Unit
function prisoners.take(unit, count, captor)
  unit:yield(count, "held by %s", captor)
  hold(captor, unit, count)
end

---@param captor Unit
---@return integer
function prisoners.with(captor)
  return men.total(held_by(captor))
end

---@param count integer Prisoners.
---@return integer
function prisoners.escort_for(count)
  return math.ceil(count / PER_ESCORT)
end

---An escort goes no faster than its prisoners.
---@param body Unit
---@return number
function prisoners.pace_of(body)
  local pace = body:stat("move")
  for _, party in ipairs(held_by(body)) do
    pace = math.min(pace, party.unit:stat("move"))
  end
  return pace
end

---Shares a body's prisoners with the men who have just left it, or refuses.
---@param body Unit
---@param detachment Unit
---@param count? number How many go. By default, those whom the body can no longer hold.
function prisoners.share(body, detachment, count)
  local all = prisoners.with(body)
  local least, most = math.max(0, -room_with(body)), math.min(all, room_with(detachment))
  count = count or least
  if count % 1 ~= 0 or count < least or count > most then
    game.refuse("%s can take from %s to %s of the %s prisoners, not %s: one man holds %s", detachment, least, most, all,
      count, PER_ESCORT)
  end
  local left = math.floor(count)
  for _, party in ipairs(held_by(body)) do
    local going = math.min(left, party.men)
    if going > 0 then
      hold(body, party.unit, -going)
      hold(detachment, party.unit, going)
      ledger.effect("%s escorts %s of %s", detachment, men.counted(going), party.unit)
    end
    left = left - going
  end
end

---For an escort on its own back line. They stay prisoners, and no longer need guarding.
---@param captor Unit
function prisoners.lodge(captor)
  for _, party in ipairs(held_by(captor)) do
    ledger.effect("%s brings %s of %s to its back line, past rescue", captor, men.counted(party.men), party.unit)
  end
  captor:set("escorting", nil)
end

return prisoners
