"""Music and effects, synthesised from a game's content/sound.json. See docs/sound.md."""
