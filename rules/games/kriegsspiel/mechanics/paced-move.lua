local around = require("lib.around")
local moves = require("core.moves")
local rates = require("games.kriegsspiel.rates")

---@param unit Unit
---@return number
local function rate_of(unit)
  local rate, enemy = rates.of(unit)
  if enemy then
    ledger.house.note("%s is in action, with %s within %s paces: its rate is %l", unit, enemy, rates.IN_ACTION_WITHIN,
      rate)
  else
    ledger.house.note("%s is on the march, with no enemy within %s paces: its rate is %l", unit,
      rates.IN_ACTION_WITHIN, rate)
  end
  return rate
end

---@param move Move
local function check_distance(move)
  local unit, path = move.unit, move.path --[[@as Path]]
  local full = unit:stat("move")
  local turning = full - (move.allowance or full)
  local allowance = math.max(0, (move.kind == "charge" and full or rate_of(unit)) - turning)
  local reach, bad_going = rates.reach(unit, unit.pose, path.to, allowance)
  if bad_going and move.kind == "charge" and unit:is("mounted") then
    ledger.measure(unit.pose, ground.offset(unit.pose, 0, bad_going.at), nil, "from %s to %s", unit, bad_going.name)
    game.refuse("%s cannot attack through %s: cavalry needs good going", unit, bad_going.name)
  elseif bad_going then
    ledger.house.note("%s goes at half its rate from where it meets %s, after %l", unit, bad_going.name, bad_going.at)
  end
  if not ground.at_most(path.distance, reach) then
    ledger.measure(unit.pose, path.to, reach, "the move of %s", unit)
    game.refuse("%s would go %l, and can go only %l", unit, path.distance, reach)
  end
end

return mechanic {
  name = "paced-move",
  source = "Reisswitz's Kriegsspiel, 1824",
  summary = "Troops have one rate on the march, another in action and a third in the attack; bad going halves them.",
  text = [[
    - A `move` is at the rate `stats.march`, or `stats.in_action` if the unit sets out within 1000 paces of an enemy
      (house). A `charge` is at `stats.move`, which also stands in for a rate that the unit lacks.
    - A unit may `turn` or `wheel`, but not both, at the costs of `plain-move`. Only a charge may end against an enemy
      (house).
    - From where it first meets bad going, the rest of its move is at half the rate. Cavalry (`mounted`) cannot charge
      through bad going, and `artillery` cannot charge at all (house).
  ]],
  stats = { "march", "in_action" },
  lengths = { "march", "in_action" },
  traits = { "mounted", "artillery" },
  conditions = { "started" },

  before_action = function(action)
    local unit = action.unit
    if not unit or not unit.on_table or around.engaged(unit) then
      return
    elseif action["do"] == "charge" and unit:is("artillery") then
      game.refuse("%s cannot attack: it is artillery", unit)
    elseif action["do"] == "move" and (action.wheel or 0) ~= 0 then
      local arc, rate = moves.wheel_cost(unit, action.wheel), rates.of(unit)
      if (action.turn or 0) ~= 0 then
        game.refuse("%s may turn or wheel in one move, but not both", unit)
      elseif not ground.at_most(arc, rate) then
        moves.show_wheel(unit, action.wheel)
        game.refuse("the outer corner of %s would go %l, and can go only %l", unit, arc, rate)
      end
    end
  end,

  before_move = function(move)
    if (move.kind == "move" or move.kind == "charge") and not move.wheel then
      check_distance(move)
    end
  end,

  after_move = function(move)
    local enemy = move.kind == "move" and not move.wheel and around.opponents(move.unit)[1]
    if enemy then
      ledger.contact(move.unit, enemy, "%s would touch %s", move.unit, enemy)
      game.refuse("%s would end against %s, which takes a charge", move.unit, enemy)
    end
  end,

  gestures = {
    limit = function(stretch)
      local unit = stretch.unit
      local left = rates.of(unit) - (unit:stat("move") - stretch.allowance)
      return stretch.wheel and left < 0 and left or (rates.reach(unit, stretch.from, stretch.to, math.max(0, left)))
    end,
  },
}
