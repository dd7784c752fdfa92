return mechanic {
  name = "free",
  summary = "Units go straight to anywhere, measured by the furthest corner, and at half the move in bad going.",
  movement = {
    style = "free",
    allowance = function(unit, way)
      return unit:stat("move") / (way.going == "bad" and 2 or 1)
    end,
  },
}
