-- What a troop type is under a rulebook: its own entry over the common list's, or else its nearest type's.
local lists = require("core.lists")
local troops = require("umpire.troops")

local muster = {}

---The strength of a unit in a rulebook that takes the common list as it is.
local HOUSE_STRENGTH = 4
local NOTHING = {}

---@param name string
---@param types table<string, any>
---@return string? The one that shares the most traits; of equals, the first in the alphabet.
local function most_alike(name, types)
  local best, most = nil, -1
  for _, candidate in ipairs(lists.keys(types)) do
    local own = type(types[candidate]) == "table" and types[candidate].traits
    local traits = lists.merge(lists.merge({}, own or nil), (troops[candidate] or NOTHING).traits)
    local shared = #lists.filter(traits, function(trait)
      return lists.has((troops[name] or NOTHING).traits, trait)
    end)
    if shared > most then
      best, most = candidate, shared
    end
  end
  return best
end

---Follows `like` outwards, breadth first, and goes by traits if that leads nowhere.
---@param book Book
---@param name string
---@param types table<string, any>
---@return string
function muster.nearest(book, name, types)
  local queue = { name }
  for _, candidate in ipairs(queue) do
    if types[candidate] ~= nil then
      return candidate
    end
    lists.merge(queue, ((book.types or NOTHING)[candidate] or NOTHING).like)
    lists.merge(queue, (troops[candidate] or NOTHING).like)
  end
  return most_alike(name, types) or error("there is no troop type to fall back on", 0)
end

---The common type that stands for each arm, the most telling trait first.
local TYPE_OF_TRAIT = { { "artillery", "artillery" }, { "mounted", "cavalry" }, { "missile", "bows" } }

---What to call a type under a rulebook that does not know it. One is in the common list, which all know.
---@param book Book
---@param name string
---@return string[]
local function likenesses(book, name)
  local types, queue = book.types or NOTHING, { name }
  for _, candidate in ipairs(queue) do
    if troops[candidate] then
      return queue
    end
    lists.merge(queue, (types[candidate] or NOTHING).like)
  end
  local arm = lists.find(TYPE_OF_TRAIT, function(each)
    return lists.has(types[name].traits, each[1])
  end)
  return lists.merge(queue, { arm and arm[2] or "infantry" })
end

---@param text string
---@return string[] What lies between spaces, hyphens, commas and brackets, as keywords.
local function words_of(text)
  local between, words, from = lists.set({ "-", ",", "(", ")", "" }), {}, 1
  text = engine.keyword(text)
  for i = 1, #text + 1 do
    if between[text:sub(i, i)] then
      words[#words + 1] = i > from and text:sub(from, i - 1) or nil
      from = i + 1
    end
  end
  return words
end

---Much the same for a singular and a plural, however it is spaced. An abbreviation keeps its last letter.
---@param spelling string
---@return string
local function stem_of(spelling)
  local stem = table.concat(words_of(spelling))
  return #stem > 3 and stem:sub(-1) == "s" and stem:sub(1, -2) or stem
end

---@param types table<string, TroopType>
---@param spelling string
---@param simplified fun(spelling: string): string
---@return string[] Those with a name or an alias that is the same once simplified, in order.
local function types_called(types, spelling, simplified)
  local wanted = simplified(spelling)
  return lists.filter(lists.keys(types), function(name)
    for _, alias in ipairs(types[name].aliases or NOTHING) do
      if simplified(alias) == wanted then
        return true
      end
    end
    return simplified(name) == wanted
  end)
end

---@param book Book
---@param spelling string
---@return string
local function type_named(book, spelling)
  local wanted = engine.keyword(spelling)
  for _, simplified in ipairs({ engine.keyword, stem_of }) do
    for _, types in ipairs({ book.types or NOTHING, troops }) do
      local found = types[wanted] and { wanted } or types_called(types, spelling, simplified)
      if found[2] then
        engine.fail(string.format("the troop type '%s' is ambiguous: it may be %s", spelling,
          table.concat(found, " or ")), 0)
      elseif found[1] then
        return found[1]
      end
    end
  end
  engine.fail_unknown("troop type", spelling, lists.merge(lists.keys(book.types), lists.keys(troops)))
  return wanted
end

---Parts "3Kn(Gen)" into the type and the traits that the rulebook's marks stand for.
---@param book Book
---@param spelling string
---@return string
---@return string[]
local function unmarked(book, spelling)
  if not book.marks or spelling:sub(-1) ~= ")" then
    return spelling, NOTHING
  end
  local open = 1
  while open < #spelling and spelling:sub(open, open) ~= "(" do
    open = open + 1
  end
  local marks, traits = lists.keys(book.marks), {}
  for _, word in ipairs(words_of(spelling:sub(open))) do
    local mark = lists.find(marks, function(each)
      return stem_of(each) == stem_of(word) or book.marks[each] == word
    end)
    if not mark then
      engine.fail(engine.unknown("mark", word, marks) .. " (in '" .. spelling .. "')", 0)
    end
    traits[#traits + 1] = book.marks[mark]
  end
  return spelling:sub(1, open - 1), traits
end

---A rulebook without formations ignores one, so that a position written for another can be ruled by it.
---@param book Book
---@param name string
---@param asked string?
---@return string?
local function formation_of(book, name, asked)
  local types = book.types or NOTHING
  local formations = (types[name] or NOTHING).formations
  if asked and formations then
    if not lists.has(formations, engine.keyword(asked)) then
      engine.fail(engine.unknown("formation", asked, formations) .. " (the type is " .. name .. ")", 1)
    end
    return engine.keyword(asked)
  end
  for _, entry in pairs(asked and types or NOTHING) do
    if entry.formations then
      engine.fail(string.format("the type %s has no formations in %s", name, book.name), 1)
    end
  end
  return formations and formations[1]
end

---@param own TroopType
---@param common CommonType
---@return table<string, number> stats
---@return string[] house_stats
local function stats_of(own, common)
  local stats = { move = common.move, range = common.range }
  for name, value in pairs(own.house_stats or NOTHING) do
    stats[name] = value
  end
  local published_stats = own.stats or NOTHING
  local house_stats = lists.filter(lists.keys(stats), function(name)
    return published_stats[name] == nil
  end)
  for name, value in pairs(published_stats) do
    stats[name] = value
  end
  return stats, house_stats
end

---@param book Book
---@param spelling string
---@param strength integer?
---@param formation string?
---@param formations string[] Those that the mechanics in use read. They serve for a type with none of its own.
---@return table
function muster.defaults(book, spelling, strength, formation, formations)
  local plain, marked = unmarked(book, spelling)
  local asked = type_named(book, plain)
  local name = muster.nearest(book, asked, book.types or troops)
  local own = (book.types or NOTHING)[name] or NOTHING
  local common = troops[name] or troops[muster.nearest(book, name, troops)]
  strength = strength or own.strength or (book.types and 1 or HOUSE_STRENGTH)
  if own.formations or not lists.has(formations, formation) then
    formation = formation_of(book, name, formation)
  end
  local base = own.base and own.base(strength, formation) or own
  local stats, house_stats = stats_of(own, common)
  return {
    type = name,
    asked_type = asked,
    like = likenesses(book, asked),
    formation = formation,
    width = base.width or common.width,
    depth = base.depth or common.depth,
    round = own.round or (own.round == nil and not base.depth and common.round == true),
    files = base.files or 0,
    strength = strength,
    traits = lists.merge(lists.merge(lists.merge({}, (troops[name] or NOTHING).traits), own.traits), marked),
    stats = stats,
    house_stats = house_stats,
  }
end

---@param book Book
---@return { name: string, formations: string[]? }[]
function muster.types(book)
  local found = {}
  for i, name in ipairs(lists.keys(book.types or troops)) do
    found[i] = { name = name, formations = book.types and book.types[name].formations }
  end
  return found
end

---Adds the stats and the traits of every type to the words that a position may use.
---@param book Book
---@param stats string[]
---@param traits string[]
function muster.add_words(book, stats, traits)
  lists.merge(stats, { "move", "range" })
  for _, types in ipairs({ troops, book.types or NOTHING }) do
    for _, entry in pairs(types) do
      lists.merge(traits, entry.traits)
      lists.merge(lists.merge(stats, lists.keys(entry.stats)), lists.keys(entry.house_stats))
    end
  end
end

return muster
