-- Those who shelter inside a unit share its fortunes.
local around = require("lib.around")

local shelter = {}

---@param unit Unit
---@return boolean
function shelter.may_hide(unit)
  return unit:is("artillery") or (unit:is("foot") and unit:is("light"))
end

---@param square Unit
---@param guest Unit
---@return boolean
function shelter.receives(square, guest)
  return square.on_table and square.side == guest.side and square.formation == "square"
    and not square:condition("routing") and not around.engaged(square)
end

---The nearest square, within its move, that would take it in.
---@param unit Unit
---@return Unit?
function shelter.refuge(unit)
  return shelter.may_hide(unit) and around.within(unit, unit:stat("move"), function(other)
    return shelter.receives(other, unit)
  end)[1] or nil
end

---@param unit Unit
---@param square Unit
function shelter.enter(unit, square)
  unit:befall("evaded")
  unit:leave(square)
end

---Takes a unit off the table, and those inside it too.
---@param host Unit
function shelter.leave(host)
  for _, guest in ipairs(host:sheltering()) do
    guest:leave()
  end
  host:leave()
end

---@param host Unit
---@param fate Fate
function shelter.befall(host, fate)
  host:befall(fate)
  for _, guest in ipairs(host:sheltering()) do
    guest:befall(fate)
  end
end

---@param host Unit
---@param why string
function shelter.destroy(host, why, ...)
  local guests = host:sheltering()
  host:destroy(why, ...)
  for _, guest in ipairs(guests) do
    guest:destroy("it was inside %s", host)
  end
end

---The first of the guests takes the ground of a host that is no more, and the rest huddle with it.
---@param host Unit
---@return Unit?
local function turn_out(host)
  local guests = host:sheltering()
  local first = guests[1]
  if first and first:obstacle_at(host.pose) then
    first:reform({ width = math.min(first.width, host.width), depth = math.min(first.depth, host.depth) })
  end
  if first then
    first:place(host.pose, "is left in the open")
  end
  for i = 2, #guests do
    guests[i]:leave(first)
  end
  return first
end

---Takes losses from a unit's own ranks alone.
---@param host Unit
---@param count integer
---@param why string
---@return Unit? remnant Whoever then holds its ground.
function shelter.lose(host, count, why, ...)
  if count > 0 then
    host:lose(count, why, ...)
  end
  return host.on_table and host or turn_out(host)
end

return shelter
