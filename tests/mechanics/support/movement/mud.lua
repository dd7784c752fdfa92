return mechanic {
  name = "mud",
  summary = "Nobody may move.",
  before_move = function(move)
    game.refuse("%s is stuck in the mud", move.unit)
  end,
}
