local bound = require("games.elements.bound")
local troops = require("games.elements.troops")

local PACE = inches(1) / 100
local BASE_WIDTH = 40

---As army lists write them, with the figures on a base first. The common list has the letters alone.
---@type table<string, string[]>
local CODES = {
  ["knights"] = { "3Kn", "4Kn", "6Kn", "HCh" },
  ["cavalry"] = { "3Cv", "6Cv", "LCh" },
  ["light-horse"] = { "2LH", "2Cm", "LCm" },
  ["camelry"] = { "3Cm" },
  ["spears"] = { "3Sp", "4Sp", "8Sp" },
  ["pikes"] = { "3Pk", "4Pk" },
  ["blades"] = { "3Bd", "4Bd", "6Bd" },
  ["auxilia"] = { "3Ax", "4Ax", "Aux", "3Aux", "4Aux" },
  ["bows"] = { "3Bw", "4Bw", "8Bw", "3Bow", "4Bow", "Cb", "3Cb", "4Cb", "8Cb", "Lb", "3Lb", "4Lb", "8Lb" },
  ["psiloi"] = { "2Ps" },
  ["warband"] = { "3Wb", "4Wb", "5Wb" },
  ["hordes"] = { "5Hd", "7Hd" },
}

---@type table<string, TroopType>
local types = {}
for name, element in pairs(troops.types) do
  types[name] = {
    aliases = CODES[name],
    width = BASE_WIDTH,
    depth = element.depth,
    stats = {
      v_foot = element.v_foot,
      v_mounted = element.v_mounted,
      move = element.good_going * PACE,
      range = (element.range or 0) * PACE,
    },
  }
end
-- They do not count as a loss, so a computer player should spend them.
types["scythed-chariots"].house_stats = { worth = 0.3 }

return book {
  name = "elements",
  title = "Elements",
  summary = "Ancient and medieval battles between a dozen bases a side, each fight settled by one die apiece.",
  source = "De Bellis Antiquitatis (Wargames Research Group)",
  scale = { pace = PACE, base_width = BASE_WIDTH, shown_in = "p" },
  table = { width = 600, depth = 600 },
  strength = "element",
  types = types,
  marks = { Gen = "general", CinC = "general" },
  mechanics = {
    "element-overlaps",
    "element-shooting",
    "element-recoil",
    "impetuous-follow-up",
    "element-passage",
    "element-move",
  },
  options = { losses = published(4, "The loss of how many elements beats an army", { whole = true, least = 1 }) },
  traits = { "general" },
  conditions = { "fought" },
  battle = bound.battle,
  before_melee = bound.before_melee,
}
