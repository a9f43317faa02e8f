"""Seeded bots, named after the game that they play. They make the tables in seeds/."""
