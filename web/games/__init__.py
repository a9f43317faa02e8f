"""One package for each game's view. The shell imports `view.py` when the game is opened."""
