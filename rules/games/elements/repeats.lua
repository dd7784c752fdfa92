-- An element moves once in a bound, but some may move again.

local battle = require("core.battle")
local contact = require("games.elements.contact")
local lists = require("core.lists")
local route = require("games.elements.route")
local troops = require("games.elements.troops")

local repeats = {}

---Whether it is each side's first bound.
---@return boolean
function repeats.first_bound()
  local turn = battle.turn()
  if turn then
    return turn.number == 1
  end
  return not game.recall("past_first_bound")
end

function repeats.end_first_bound()
  game.remember("past_first_bound", true)
end

---@param trip ElementTrip
---@return boolean
local function keeps_its_distance(trip)
  for _, enemy in ipairs(route.enemies_near(trip.unit, trip.legs, base_widths(1))) do
    for _, leg in ipairs(trip.legs) do
      if ground.at_most(ground.distance((route.sweeps(trip.unit, leg)), enemy), base_widths(1)) then
        return false
      end
    end
  end
  return true
end

---Whether it has ended in contact, overlapping, or behind a friend who is in contact.
---@param unit Unit
---@return boolean
local function joins_a_fight(unit)
  for _, touch in ipairs(unit:contacts("front")) do
    if touch.enemy or lists.has(touch.unit:supports(), unit) and contact.engaged_in_front(touch.unit) then
      return true
    end
  end
  return #unit:overlaps() > 0
end

---The ways in which an element that has moved already this bound may move again: who may, by what move, and why.
---@type { open_to: (fun(unit: Unit): any), by: (fun(trip: ElementTrip, in_contact: boolean?): any), why: string }[]
local EXTRA_MOVES = {
  {
    open_to = function(unit) return ground.under(unit.pose, "road") end,
    by = function(trip, in_contact) return trip.going == "road" and not in_contact end,
    why = "it keeps to a road and makes no contact",
  },
  {
    open_to = function(unit) return troops.is(unit, "psiloi") and repeats.first_bound() end,
    by = function() return true end,
    why = "psiloi may in the first bound",
  },
  {
    open_to = function(unit) return troops.is(unit, "warband") and unit:condition("moved") == 1 end,
    by = function(trip) return joins_a_fight(trip.unit) end,
    why = "warband may once, into contact, overlap or support",
  },
  {
    open_to = function(unit) return troops.is(unit, "light-horse") end,
    by = keeps_its_distance,
    why = "light horse may while over a base width from the enemy",
  },
}

---Whether it has yet to move this bound, or some further move is open to it.
---@param unit Unit
---@return boolean
function repeats.may_move(unit)
  return not unit:condition("moved") or lists.find(EXTRA_MOVES, function(extra)
    return extra.open_to(unit)
  end) ~= nil
end

---Why an element that has moved already this bound may make the move that it just has; nil if it may not.
---@param trip ElementTrip
---@param in_contact boolean?
---@return string?
local function reason_to_move_again(trip, in_contact)
  for _, extra in ipairs(EXTRA_MOVES) do
    if extra.open_to(trip.unit) and extra.by(trip, in_contact) then
      return extra.why
    end
  end
  return nil
end

---Counts a move that has just been made, and refuses one too many.
---@param trip ElementTrip
---@param in_contact boolean?
function repeats.count(trip, in_contact)
  local unit = trip.unit
  local moves_made = unit:condition("moved")
  if moves_made then
    local reason = reason_to_move_again(trip, in_contact)
    if not reason then
      game.refuse("%s has moved already this bound, and this is not a move that it may add", unit)
    end
    ledger.note("%s moves again: %s", unit, reason)
  end
  unit:set("moved", moves_made and (tonumber(moves_made) or 1) + 1 or 1)
end

return repeats
