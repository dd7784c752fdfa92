local t = require("support.umpire")

local PROCEED, PASS = t.action("proceed"), t.action("pass")

local function move(id)
  return t.action("move", { unit = id, ahead = 10 })
end

---Begins a battle with one of support/sequences, and takes the actions in turn: each alone, or with its dice.
local function play(sequence, dice, ...)
  local ruling = t.rule({
    use = { "tests/mechanics/support/sequences/" .. sequence .. ".lua" },
    t.red("a", { at = { 300, 300 } }),
    t.red("c", { at = { 500, 300 } }),
    t.blue("b", { at = { 300, 900 }, facing = 180 }),
    action = PROCEED,
  }, dice)
  for _, step in ipairs({ ... }) do
    ruling = t.rule(t.after(ruling, step[1] or step), step[2])
  end
  return ruling
end

local function refusal(ruling, action)
  return t.refusal(t.after(ruling, action)) or "allowed"
end

t.case("a step that ends the phase ends it before the next order", function()
  local blunder = t.action("blunder", { unit = "a" })
  t.equal(refusal(play("blunders", "", { blunder, "2" }), move("c")), "allowed")
  t.says(refusal(play("blunders", "", { blunder, "1" }), move("c")), "nobody has orders to give")
end)

t.case("the odds of an order have no group for the keeping of the turn", function()
  t.equal(#t.odds(t.after(play("blunders", ""), move("a"))).groups, 1)
end)

t.case("a mechanic's phases follow each that they name, open the turn, or come before its end", function()
  t.says(play("blunders", ""), "The wind is 3\nTurn 1, orders: red")
  t.says(play("blunders", "", PASS, PROCEED), "Turn 1, fall back: red")
  t.says(play("blunders", "", PASS, PROCEED, PASS, PROCEED, PASS, PROCEED), "Turn 1, fall back: blue")
  t.says(play("blunders", "", PASS, PROCEED, PASS, PROCEED, PASS, PROCEED, PASS, PROCEED),
    "Turn 1, melees: blue\nTurn 1, dusk\nTurn 1, end of the turn")
end)

t.case("a phase goes to the side that the dice choose, and is repeated until they end it", function()
  t.says(refusal(play("impulses", "5"), move("a")), "blue is giving orders")
  t.equal(refusal(play("impulses", "5", move("b"), PASS, { PROCEED, "2,1" }), move("a")), "allowed")
  t.says(play("impulses", "5", PASS, { PROCEED, "6,5,1" }), "Turn 2, impulse")
end)

t.case("a battle ends on a roll, as if time had run out", function()
  t.says(play("impulses", "5", PASS, { PROCEED, "6,6" }), "A draw: time has run out")
end)

t.case("each unit acts once, when its card is drawn", function()
  t.says(refusal(play("cards", "c"), move("a")), "a has not been activated")
  local second = play("cards", "c", move("c"), { PROCEED, "b" })
  t.says(refusal(second, move("a")), "blue is giving orders")
  t.equal(refusal(second, move("b")), "allowed")
  t.equal(pcall(play, "cards", "c", move("c"), { PROCEED, "c" }), false)
end)

t.case("the last card ends the turn, and the next has a whole deck again", function()
  local again = play("cards", "c", move("c"), { PROCEED, "end-of-the-turn,c" })
  t.says(again, "Turn 2, activation")
  t.equal(refusal(again, move("c")), "allowed")
end)

t.case("only those who pass their test are given orders, and a side with none has no say", function()
  t.equal(refusal(play("tests", "3,4"), move("c")), "allowed")
  t.says(refusal(play("tests", "3,4"), move("a")), "a has not been activated")
  t.equal(refusal(play("tests", "1,1,6"), move("b")), "allowed")
end)

t.case("where only the acting side strikes, the sides take turns", function()
  -- Each blow kills 1 time in 3, so the first to strike wins 1/3 / (1 - 4/9).
  local odds = t.odds({
    use = { "flank-extra-die" },
    t.red("a", { at = { 300, 300 } }),
    t.blue("b", { against = "a" }),
    action = t.action("melee", { unit = "a", rounds = "all" }),
  })
  t.equal({ odds.units.b.fate.destroyed, odds.units.a.fate.destroyed }, { "3/5", "2/5" })
end)
