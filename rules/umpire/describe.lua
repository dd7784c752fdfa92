-- Plain descriptions of mechanics and rulebooks, for `vedette rules` and `vedette compare`.
local library = require("core.library")
local lists = require("core.lists")
local muster = require("umpire.muster")
local play = require("core.play")
local slots = require("core.slots")
local troops = require("umpire.troops")

local describe = {}

---The catalogue's order, by the letter that opens an id.
local SECTIONS = "CSRP"

local SLOT_OF_EVENT = {
  before_charge = "melee",
  before_melee = "melee",
  after_melee = "melee",
  before_move = "passage",
  after_move = "passage",
}
local SLOT_OF_SECTION = { C = "melee", S = "melee", R = "retreat", P = "passage" }

local KEYS_COPIED = { "id", "title", "summary", "source", "text", "ground", "resolver", "strength", "scale", "table" }
local WORDS = { "stats", "traits", "conditions", "formations" }

---In whichever measure makes it a round number, as that is how its author wrote it.
---@param mm number
---@return string
local function length_text(mm)
  local quarters = 4 * mm / inches(1)
  if mm ~= 0 and math.abs(quarters - math.floor(quarters + 0.5)) < 1e-6 then
    return string.format("%.10g in", quarters / 4)
  elseif mm >= 100 and mm % 10 == 0 then
    return string.format("%.10g cm", mm / 10)
  end
  return string.format("%.10g mm", mm)
end

---@param value any
---@param limits Limits
---@return string
local function value_text(value, limits)
  if type(value) == "table" then
    local items = {}
    for i, item in ipairs(value) do
      items[i] = value_text(item, limits)
    end
    return #items == 0 and "none" or table.concat(items, ", ")
  elseif type(value) ~= "number" then
    return tostring(value)
  elseif limits.length == "paces" then
    return string.format("%.10g paces", value)
  end
  return limits.length and length_text(value) or string.format("%.10g", value)
end

---@param definition Mechanic
---@return table[]
local function options_of(definition)
  local described = {}
  for i, name in ipairs(lists.keys(definition.options)) do
    local option = definition.options[name]
    described[i] = {
      name = name,
      kind = option.kind,
      default = option.default,
      shown = value_text(option.default, option.limits),
      house = option.house,
      summary = option.summary,
      choices = option.limits.one_of,
    }
  end
  return described
end

---@param definition Mechanic
---@return table[]
local function decisions_of(definition)
  local described = {}
  for i, name in ipairs(lists.keys(definition.decisions)) do
    described[i] = { name = name, summary = definition.decisions[name] }
  end
  return described
end

---What it does in each slot that it has a hand in.
---@param definition Mechanic
---@return { slot: string, role: "resolves"|"specialises"|"modifies", types: string[] }[]
local function roles_of(definition)
  local roles = {}
  for _, slot in ipairs(slots.names) do
    if definition[slot] then
      local role = (definition.applies or {})[slot] and "specialises" or "resolves"
      roles[#roles + 1] = { slot = slot, role = role, types = (definition.takes or {})[slot] or {} }
    end
    if (definition.modifies or {})[slot] then
      roles[#roles + 1] = { slot = slot, role = "modifies", types = definition.gives[slot] }
    end
  end
  return roles
end

---Those in which it has a role; failing that, those of the events that it hears of; failing that, its section's.
---The catalogue's combat mechanics all count as melee, since any of them may bear on one.
---@param described table
---@return string[]
local function slots_of(described)
  local found, of_section = {}, SLOT_OF_SECTION[string.sub(described.id or "", 1, 1)]
  for _, role in ipairs(described.roles) do
    lists.merge(found, { role.slot })
  end
  for _, event in ipairs(#found == 0 and described.events or {}) do
    lists.merge(found, { SLOT_OF_EVENT[event] })
  end
  if #found == 0 or of_section == "melee" then
    lists.merge(found, { of_section or lists.has(described.actions, "move") and "passage" or nil })
  end
  return lists.filter(slots.names, function(slot)
    return lists.has(found, slot)
  end)
end

---@param book Book
---@return table[]
local function types_of(book)
  local described = {}
  for i, name in ipairs(lists.keys(book.types or troops)) do
    described[i] = muster.defaults(book, name, nil, nil, {})
    described[i].asked_type, described[i].like = nil, nil
  end
  return described
end

---@param name string
---@return string
local function sort_key(name)
  local id = library.named("mechanic", name, 0).definition.id
  return id and string.find(SECTIONS, string.sub(id, 1, 1), 1, true) .. id or name
end

---The catalogue's mechanics come first, in its order.
---@return { mechanics: string[], books: string[], slots: string[] }
function describe.shipped()
  local mechanics = library.names("mechanic")
  table.sort(mechanics, function(a, b)
    return sort_key(a) < sort_key(b)
  end)
  return { mechanics = mechanics, books = library.names("rulebook"), slots = slots.names }
end

---A user's rule may bear the name of a shipped one, and then the name means theirs.
---@param name string
---@return Owner?
local function in_use(name)
  local found
  for _, owner in ipairs(play.mix.owners) do
    found = owner.name == name and owner or found
  end
  return found
end

---@param reference string
---@return table
function describe.one(reference)
  local owner = in_use(reference) or library.open_either(reference)
  local definition = owner.definition
  local described = {
    name = owner.name,
    kind = owner.kind,
    module = library.module_of(owner),
    house = definition.house == true,
    roles = roles_of(definition),
    options = options_of(definition),
    decisions = decisions_of(definition),
    actions = lists.keys(definition.actions),
    action_keys = lists.keys(definition.action_keys),
    events = lists.filter(lists.merge(lists.merge({}, slots.events), { "end_turn" }), function(event)
      return definition[event]
    end),
  }
  for _, key in ipairs(KEYS_COPIED) do
    described[key] = definition[key]
  end
  for _, key in ipairs(WORDS) do
    described[key] = definition[key] or {}
  end
  described.slots = slots_of(described)
  if owner.kind == "rulebook" then
    ---@cast definition Book
    described.mechanics, described.types = {}, types_of(definition)
    for i, listed in ipairs(definition.mechanics) do
      described.mechanics[i] = type(listed) == "string" and listed or listed.name
    end
  end
  return described
end

return describe
