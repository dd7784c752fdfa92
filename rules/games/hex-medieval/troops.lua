-- The troop types and classes of hex-medieval. Every number is a house value.
local troops = {}

---From the middle of one hex to the next, in mm.
troops.HEX = 50
troops.MOST_STANDS = 4

---@param move integer In hexes, as is the range.
---@param factor integer
---@param impact integer
---@param worth number
---@param more? table Other fields of the type, and its `range`.
---@return TroopType
local function troop(move, factor, impact, worth, more)
  local entry = more or {}
  local range = entry.range and entry.range * troops.HEX
  entry.house_stats = { move = move * troops.HEX, factor = factor, impact = impact, worth = worth, range = range }
  entry.width, entry.depth, entry.strength, entry.range = 36, 24, entry.strength or troops.MOST_STANDS, nil
  return entry
end

---@type table<string, TroopType>
troops.types = {
  knights = troop(3, 3, 2, 1.5, { aliases = { "men-at-arms" } }),
  cavalry = troop(4, 2, 1, 1.2, { aliases = { "sergeants" } }),
  ["light-horse"] = troop(5, 1, 0, 0.9, { range = 2, traits = { "missile", "E2", "F" } }),
  elephants = troop(3, 3, 3, 1.6),
  huskarl = troop(2, 3, 0, 1.3, { aliases = { "huscarls", "housecarls" }, traits = { "S" } }),
  blades = troop(2, 3, 0, 1.2, { aliases = { "billmen" } }),
  pikes = troop(2, 3, 0, 1.2),
  spears = troop(2, 2, 0, 1, { traits = { "S" } }),
  warband = troop(2, 1, 2, 0.9),
  infantry = troop(2, 1, 0, 0.8),
  hordes = troop(2, 0, 0, 0.6, { aliases = { "levy" } }),
  auxilia = troop(3, 1, 0, 0.8, { traits = { "E1", "F" } }),
  bows = troop(2, 1, 0, 0.9, { range = 3, aliases = { "archers" } }),
  crossbows = troop(2, 1, 0, 1, { range = 3, traits = { "piercing" } }),
  psiloi = troop(3, 0, 0, 0.6, { range = 2, traits = { "E1", "F" } }),
  artillery = troop(1, 0, 0, 1.5, { range = 6, strength = 2, traits = { "piercing" } }),
  baggage = troop(1, 0, 0, 1, { strength = 2 }),
  general = troop(4, 0, 0, 4, { strength = 1, traits = { "E2", "F" } }),
}

troops.CLASSES = { "class-a", "class-b", "class-c", "class-d", "class-e" }

---From 1 for class A to 5 for E. A unit with none of the traits is of class C.
---@param unit Unit
---@return integer
function troops.class(unit)
  for rank, trait in ipairs(troops.CLASSES) do
    if unit:is(trait) then
      return rank
    end
  end
  return 3
end

return troops
