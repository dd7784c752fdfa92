-- The common kinds of terrain, which a rulebook may change or add to.
local lists = require("core.lists")

local KINDS = {
  wood = { going = "bad", traits = { "cover", "screens" } },
  marsh = { going = "bad" },
  rough = { going = "bad" },
  ["steep-hill"] = { going = "bad", traits = { "high", "screens" } },
  hill = { traits = { "high", "screens" } },
  river = { traits = { "water" } },
  road = {},
  town = { traits = { "cover", "screens", "camp" } },
  camp = { traits = { "cover", "screens", "camp" } },
  wall = { traits = { "cover" } },
  hedge = { traits = { "cover" } },
  field = {},
  lake = { going = "impassable", traits = { "water" } },
  cliff = { going = "impassable", traits = { "screens" } },
  impassable = { going = "impassable" },
}

local terrain = {}

---@param book Book
---@return string[]
function terrain.kinds(book)
  return lists.merge(lists.keys(KINDS), lists.keys(book.terrain))
end

---@param book Book
---@param spelling string
---@return { kind: string, going: string, traits: string[] }
function terrain.defaults(book, spelling)
  local kind = engine.keyword(spelling)
  local own, common = (book.terrain or {})[kind], KINDS[kind]
  if not own and not common then
    engine.fail_unknown("terrain kind", spelling, terrain.kinds(book))
  end
  own, common = own or {}, common or {}
  return { kind = kind, going = own.going or common.going or "good", traits = own.traits or common.traits or {} }
end

return terrain
