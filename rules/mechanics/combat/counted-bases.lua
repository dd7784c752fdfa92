local blows = require("lib.blows")
local line = require("lib.fighting-line")
local lists = require("core.lists")
local stands = require("lib.stands")
local troops = require("lib.hoplites.troops")

---@param unit Unit
---@return boolean
local function hoplite(unit)
  return unit.type == "spears" or unit:is("hoplite")
end

---@param unit Unit
---@param overlap Overlap
---@return boolean
local function counts(unit, overlap)
  local enemy = overlap.enemy
  if hoplite(overlap.friend or unit) and hoplite(enemy) and troops.side_of(enemy, overlap.area) == troops.SHIELDED then
    ledger.area(overlap.area, "an overlap on the shielded side of %s counts for nothing between hoplites", enemy)
    return false
  end
  return true
end

---@param all Stand[]
---@param rank integer
---@return Stand[]
local function rank_of(all, rank)
  return lists.filter(all, function(stand)
    return stand.rank == rank
  end)
end

---A short rank is spread out, so it cannot be allowed more bases than there are in front of it.
---@param all Stand[]
---@param fighting Stand[]
---@return integer
local function second_row(all, fighting)
  local front = rank_of(fighting, 1)
  local behind = lists.filter(rank_of(all, 2), function(stand)
    return not lists.has(fighting, stand) and lists.filter(front, function(ahead)
      return stands.shared_width(stand, ahead) > 0
    end)[1]
  end)
  return math.min(#behind, #front)
end

---@param unit Unit
---@return integer
local function to_the_front(unit)
  local found = line.of(unit)
  local fighting, count = lists.merge({}, found.touching), #found.touching
  ledger.factor(unit, count, "its bases in contact")
  for _, overlap in ipairs(found.overlaps) do
    if counts(unit, overlap) then
      fighting[#fighting + 1], count = overlap.stand, count + 1
      line.record(unit, overlap)
    end
  end
  local second = unit:is("light") and 0 or second_row(found.stands, fighting)
  if second > 0 then
    ledger.factor(unit, second, "its second row, behind the bases that fight")
  end
  local third = unit.formation == "theban-column" and #rank_of(found.stands, 3) // 2 or 0
  if third > 0 then
    ledger.factor(unit, third, "half the third rank of a Theban column")
  end
  return count + second + third
end

---@param unit Unit
---@return integer
local function counted_bases(unit)
  local engaged = line.engaged_edges(unit)
  if engaged.left or engaged.right then
    ledger.factor(unit, 1, "one base, as it is taken in flank")
    return 1
  elseif engaged.rear and engaged.front then
    ledger.factor(unit, 1, "one base, as it is engaged in front and rear")
    return 1
  elseif engaged.rear then
    ledger.factor(unit, unit.strength // 2, "half its bases, as it is taken in the rear")
    return unit.strength // 2
  end
  return to_the_front(unit)
end

return mechanic {
  id = "C23",
  name = "counted-bases",
  summary = "Bases that touch or overlap roll, with the row behind; few count when taken in flank or rear.",
  text = [[
    - Each base that touches an enemy base rolls, and each that overlaps one: the next along the front, in the same unit
      or in an unengaged friend beside it. House: a die each, both sides at once, and each 5 or 6 removes a base.
    - In a block, so does each base of the second row that stands behind a front base that fights. House: any unit in
      two `ranks` or more is a block, unless it is `light`.
    - A unit taken in flank counts one base only.
    - Taken in the rear it counts half of its bases, rounded down; but one if it is engaged to its front as well.
    - A unit in the formation `theban-column` also counts half of its third rank. House: rounded down.
    - Between hoplites (`spears`, or the trait `hoplite`) an overlap counts only on the enemy's unshielded side, which
      is his right.
  ]],
  options = { hit_on = house(5, "Lowest die that hits", { least = 1, most = 6, whole = true }) },
  traits = { "hoplite", "light" },
  conditions = { "routing" },
  formations = { "theban-column" },
  takes = { melee = blows.takes },

  strikes = "both",
  melee = function(fight, options)
    blows.round(fight, options.hit_on, counted_bases)
  end,
}
