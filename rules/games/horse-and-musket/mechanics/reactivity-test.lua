local nerve = require("games.horse-and-musket.nerve")

---@param slot "morale"|"command"
---@return fun(unit: Unit, modifier: number, why: string, options: table): boolean, integer
local function test(slot)
  return function(unit, modifier, why, options)
    local totals = rules.modifiers(slot, unit, { why = why })
    local most = math.floor(nerve.reactivity(unit, options) + (modifier or 0) + totals.score)
    local margin = most - dice.d6(unit, "reactivity test")
    if margin < 0 and totals["re-roll"] > 0 then
      margin = most - dice.d6(unit, "reactivity test, re-rolled")
    end
    local passed = margin >= 0
    ledger.result("%s %s its test (%s), needing %s or less", unit, passed and "passes" or "fails", why or slot, most)
    return passed, margin
  end
end

return mechanic {
  name = "reactivity-test",
  summary = "A unit passes a test on a die no higher than its reactivity.",
  house = true,
  options = { reactivity = nerve.unrated },
  stats = { "reactivity" },
  takes = { morale = { "score", "re-roll" }, command = { "score", "re-roll" } },
  morale = test("morale"),
  command = test("command"),
}
