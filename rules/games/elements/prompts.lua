-- What a player is told in each phase of a bound.
local lists = require("core.lists")
local pips = require("games.elements.pips")
local repeats = require("games.elements.repeats")

local prompts = {
  shooting = "Pick a target for each element that can shoot, or end the phase and each takes the nearest",
  combats = "Pick the close combat to fight next, or end the phase and the umpire fights the rest",
}

---@param prompt Prompt
function prompts.moves(prompt)
  local left = pips.left()
  prompt.text = "Move elements or groups"
  prompt.left = string.format("%g %s left", left, left == 1 and "pip" or "pips")
  prompt.units = lists.filter(prompt.units, repeats.may_move)
  prompt.orders = lists.filter(prompt.orders, function(name)
    return name ~= "shoot"
  end)
end

return prompts
