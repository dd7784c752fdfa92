-- What a unit may be ordered to do in its side's move. The condition `ordered` lists what it has done so far.
local around = require("lib.around")
local aim = require("games.horse-and-musket.aim")
local going = require("games.horse-and-musket.going")
local moves = require("core.moves")
local nerve = require("games.horse-and-musket.nerve")

local orders = {}

orders.names = { "move", "charge", "shoot", "withdraw", "form", "limber", "unlimber", "shelter", "emerge", "rally" }

local CHANGES = { form = true, limber = true, unlimber = true }
local SKIRMISH_PAIRS = { move = "shoot", shoot = "move" }
local MARCHES = { column = 2, ["march-column"] = 3 }
local TOO_NEAR = "is too near the enemy to move again"

---How many moves it may make in a turn while the enemy is far off.
---@param unit Unit
---@return integer
local function marches(unit)
  return unit:condition("limbered") and MARCHES["march-column"] or MARCHES[unit.formation] or 1
end

---@param unit Unit
---@param name string
---@param done string[]
---@param options table
---@return string?
local function objection_after(unit, name, done, options)
  if CHANGES[done[1]] and (name == "charge" or name == "shoot") then
    return "cannot change formation and attack in one turn"
  elseif name == "move" and done[1] == "move" and #done < marches(unit) then
    return around.enemies(unit, options.march_until)[1] and TOO_NEAR or nil
  elseif #done == 1 and going.skirmishes(unit) and name == SKIRMISH_PAIRS[done[1]] then
    return nil
  elseif name == "shoot" and done[1] == "move" and not going.skirmishes(unit) then
    return "may move or fire, and it has moved"
  elseif not (#done == 1 and CHANGES[done[1]] and name == "move") then
    return "has had its orders in this move"
  end
end

---@param unit Unit
---@return string?
local function objection_to_charging(unit)
  if nerve.shaken(unit) then
    return "cannot charge while it is shaken"
  elseif unit:is("artillery") then
    return "cannot charge: guns never do"
  elseif unit.formation == "square" or unit.formation == "march-column" then
    return "cannot charge in " .. unit.formation
  end
end

---@param unit Unit
---@param name string The value of `do`.
---@param options table The rulebook's.
---@return string? why What follows the unit's name in a refusal.
function orders.objection(unit, name, options)
  local done = unit:condition("ordered")
  if unit:condition("routing") or unit:condition("retreating") then
    return "takes no orders until it has rallied"
  elseif done then
    return objection_after(unit, name, type(done) == "table" and done or {}, options)
  end
  return name == "charge" and objection_to_charging(unit) or nil
end

---An enemy that it must attack instead of this one. Routers and those in a melee have no such claim.
---@param unit Unit
---@param name string
---@param target Unit
---@param options table
---@return Unit?
function orders.nearer_enemy(unit, name, target, options)
  local distance = ground.distance(unit, target)
  for _, enemy in ipairs(around.enemies(unit, distance)) do
    if ground.at_most(distance, ground.distance(unit, enemy) + options.as_near) then
      return nil
    end
    local open = name == "shoot" and not aim.objection(unit, enemy)
      or name == "charge" and unit:arc_of(enemy) == "front" and not around.engaged(enemy)
    if open and not enemy:condition("routing") then
      return enemy
    end
  end
end

---@param unit Unit
---@param name string
---@param target Unit?
---@param options table
local function check_target(unit, name, target, options)
  if not unit.on_table or (name == "shoot" and unit:stat("range", 0) <= 0) then
    return
  elseif not target and name == "charge" then
    game.refuse("say whom %s is to charge, with the key 'target'", unit)
  end
  local nearer = target and target.on_table and orders.nearer_enemy(unit, name, target, options)
  if target and nearer then
    ledger.measure(unit, nearer, nil, "from %s to %s", unit, nearer)
    ledger.measure(unit, target, nil, "from %s to %s", unit, target)
    game.refuse("%s must attack the nearest enemy to its front: %s is %l away, and %s is %l", unit, nearer,
      ground.distance(unit, nearer), target, ground.distance(unit, target))
  end
end

---@param action Action
---@param _ string
---@param options table
function orders.permit(action, _, options)
  local unit, name = action.unit, action["do"]
  local why = orders.objection(unit, name, options)
  if why then
    local enemy = why == TOO_NEAR and around.enemies(unit, options.march_until)[1]
    if enemy then
      ledger.measure(unit, enemy, options.march_until, "from %s to %s", unit, enemy)
    end
    game.refuse("%s %s", unit, why)
  elseif name == "charge" or name == "shoot" then
    check_target(unit, name, action.target, options)
  end
  local done = unit:condition("ordered") or {}
  done[#done + 1] = name
  unit:set("ordered", done)
end

---For `before_action`: outside a battle too, a charge from a distance goes for the nearest enemy to its front.
---@param action Action
---@param options table
function orders.check_charge(action, options)
  local unit, target = action.unit, action.target
  if action["do"] ~= "charge" or game.recall("turn") or not (unit and unit.on_table) or around.engaged(unit) then
    return
  elseif not target and not action.wheel then
    -- A path has a blocker only if it is cut short, so look a little beyond the move.
    local blocker = moves.path(unit, "charge", "ahead", unit:stat("move") + 1).blocker
    target = blocker and blocker.unit
    if not target or target.side == unit.side then
      return
    end
  end
  check_target(unit, "charge", target, options)
end

---In a battle only a charge makes contact, since its target has the right to react; and a march keeps its distance.
---@param move Move
---@param options table
function orders.check_move(move, options)
  local unit, done = move.unit, move.unit:condition("ordered")
  if move.kind ~= "move" or type(done) ~= "table" then
    return
  end
  local marching, arrival = done[1] == "move" and done[2] == "move", unit:base(nil, move.path.to)
  local other = (marching and arrival:grown(options.march_until) or arrival):enemies(unit.side)[1]
  if other then
    ledger.measure(arrival, other, marching and options.march_until or nil, "from where %s ends to %s", unit, other)
    game.refuse(marching and "%s would march too near %s" or "%s would touch %s, which takes a charge", unit, other)
  end
end

return orders
