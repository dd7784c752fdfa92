return mechanic {
  name = "pivots",
  summary = "Units pivot up to 45 degrees before and after a move, and up to 30 before a charge.",
  movement = { style = "pivot-move-pivot", most_turn = 45, charge_turn = 30, contact = "by-charge", squares_up = true },
}
