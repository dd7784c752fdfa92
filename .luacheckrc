std = "lua54"
max_line_length = 120

-- What the engine gives a rule. Each is described in rules/api/.
read_globals = {
  "base_widths", "book", "cards", "cm", "dice", "game", "grid", "ground", "house", "inches", "ledger", "mechanic",
  "paces", "published", "rules", "step",
}

-- Those files only declare, so they set the globals and use none of their arguments.
files["rules/api"] = { globals = read_globals, ignore = { "121/require", "21[12]", "241" } }

-- These alone see `engine`.
files["rules/core"] = { read_globals = { "engine" } }
files["rules/umpire"] = files["rules/core"]
files["rules/api/engine.lua"] = { globals = { "engine" } }

-- The runner lends these to the tests' support.
files["tests/mechanics/support"] = { read_globals = { "ask", "fail", "gesture" } }
