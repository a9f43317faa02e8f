"""The page: a shell that every game shares, and each game's view."""
