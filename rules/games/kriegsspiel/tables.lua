-- The combat dice, results and fire of Reisswitz's Kriegsspiel. The figures are second-hand; which side each face
-- defeats, and which die applies exactly on a boundary, are inferred.
local tables = {}

---@alias Grade "R"|"D"|"T"
---@alias Arm "infantry"|"cavalry"

---A die's faces are numbered as listed: the stronger side's defeats, the weaker side's, and then the blanks.
---@class CombatDie
---@field name string
---@field excess number The most by which the stronger side exceeds the weaker, as a part of the weaker.
---@field odds string
---@field stronger Grade[]
---@field weaker Grade[]

---@type CombatDie[]
tables.dice = {
  { name = "I", excess = 1 / 6, odds = "1:1", stronger = { "R", "D", "T" }, weaker = { "R", "D", "T" } },
  { name = "II", excess = 1 / 4, odds = "3:2", stronger = { "R", "R" }, weaker = { "R", "D", "T" } },
  { name = "III", excess = 1 / 2, odds = "2:1", stronger = { "R", "R" }, weaker = { "R", "R", "D", "T" } },
  { name = "IV", excess = 1, odds = "3:1", stronger = { "R" }, weaker = { "R", "D", "T" } },
  { name = "V", excess = 5 / 3, odds = "4:1", stronger = { "R" }, weaker = { "R", "D", "D", "T" } },
}

---@class Reverse
---@field word string
---@field outcome "recoil"|"flee"|"rout" As other mechanics know it.
---@field infantry integer Points lost by each half battalion.
---@field cavalry integer Points lost by each squadron.
---@field defends integer Moves until it can defend.
---@field attacks integer Moves until it can attack.
---@field worse Grade

---@type table<Grade, Reverse>
tables.results = {
  R = { word = "repulsed", outcome = "recoil", infantry = 18, cavalry = 6, defends = 2, attacks = 3, worse = "D" },
  D = { word = "defeated", outcome = "flee", infantry = 25, cavalry = 10, defends = 3, attacks = 6, worse = "T" },
  T = { word = "totally defeated", outcome = "rout", infantry = 30, cavalry = 12, defends = 5, attacks = 10,
    worse = "T" },
}

---@type table<string, Grade>
tables.grade_of_outcome = { recoil = "R", flee = "D", rout = "T" }

---Points lost by each half battalion or squadron that wins.
tables.winner_loses = { infantry = 10, cavalry = 0 }

---The smallest body of each arm.
---@type table<Arm, { name: string, points: integer }>
tables.bodies = {
  infantry = { name = "half battalion", points = 90 },
  cavalry = { name = "squadron", points = 60 },
}

---The points that one body's fire takes off, by die face, in each quarter of its range from the nearest.
---@class FireTable
---@field points integer The strength of that body.
---@field name string
---@field [integer] { house: boolean?, [integer]: integer }

---@type FireTable
tables.musketry = {
  name = "half battalion",
  points = tables.bodies.infantry.points,
  { 25, 25, 12, 30, 60, 8, house = true },
  { 20, 20, 10, 25, 50, 6 },
  { 10, 10, 4, 12, 25, 3 },
  { 4, 4, 2, 6, 12, 3 },
}

---@type FireTable
tables.cannon = {
  name = "half battery",
  points = 30,
  { 20, 20, 10, 25, 40, 8, house = true },
  { 8, 8, 4, 10, 16, 2, house = true },
  { 4, 4, 2, 5, 8, 1, house = true },
  { 2, 2, 0, 3, 5, 0, house = true },
}

return tables
