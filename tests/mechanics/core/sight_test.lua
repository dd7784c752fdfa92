local t = require("support.umpire")

local BOOKS = {
  { rules = "horse-and-musket" },
  { rules = "kriegsspiel" },
  { rules = "viking-skirmish" },
  { rules = "elements" },
  { rules = "house", use = { "plain-terrain" } },
}

---A gun and its target 70 mm apart, with terrain as given.
local function shot(...)
  return {
    rules = "house",
    terrain = { ... },
    t.red("gun", { type = "artillery", at = { 300, 300 }, stats = { range = 300 } }),
    t.blue("foot", { at = { 300, 370 }, facing = 180 }),
    action = t.action("shoot", { unit = "gun", target = "foot" }),
  }
end

local AROUND_THE_GUN, ACROSS = t.terrain("wood", 150, 200, 450, 310), t.terrain("wood", 150, 325, 450, 345)

t.case("every game shoots out of a wood, but not across another of the same name", function()
  for _, settings in ipairs(BOOKS) do
    t.equal(t.refusal(shot(AROUND_THE_GUN), settings), nil)
    t.says(t.refusal(shot(AROUND_THE_GUN, ACROSS), settings) or "allowed", "wood")
  end
end)

t.case("the house game heeds terrain only with plain-terrain", function()
  t.equal(t.refusal(shot(ACROSS)), nil)
end)

t.case("a rule says how far into a wood anyone sees", function()
  local dim = { use = { "tests/mechanics/support/dim-woods.lua" } }
  t.equal(t.refusal(shot(t.terrain("wood", 150, 350, 450, 400)), dim), nil)
  t.says(t.refusal(shot(t.terrain("wood", 150, 349, 450, 400)), dim) or "allowed", "wood is in the way")
  t.equal(t.refusal(shot(t.terrain("hill", 150, 310, 450, 400)), dim), nil)
end)

---Two hexes apart, with the line between them along the side of the cells 4,4 and 5,4.
local function exchange(woods, from, to)
  return t.refusal({
    rules = "hex-medieval",
    terrain = { { kind = "wood", cells = woods } },
    t.red("near", { type = "bows", cell = { 5, 3 }, facing = 0 }),
    t.blue("far", { type = "bows", cell = { 5, 5 }, facing = 180 }),
    action = t.action("shoot", { unit = from, target = to }),
  })
end

t.case("along the side of a hex, both see past one wood and neither sees between two", function()
  for _, ends in ipairs({ { "near", "far" }, { "far", "near" } }) do
    t.equal(exchange({ { 5, 4 } }, table.unpack(ends)), nil)
    t.equal(exchange({ { 4, 4 } }, table.unpack(ends)), nil)
    t.says(exchange({ { 4, 4 }, { 5, 4 } }, table.unpack(ends)) or "allowed", "cannot see")
  end
end)
