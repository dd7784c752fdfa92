return mechanic {
  name = "dim-woods",
  summary = "Nobody sees more than 20 mm into a wood.",
  sight = { blocked_by = { "troops", "screens" }, sees_into = 20 },
}
