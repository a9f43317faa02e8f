"""One module a game, with `prepare(tab, scale)` and `act(tab, turn)`, for timing its input."""
