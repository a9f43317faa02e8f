"""Bots that play Time & Space, to show how fast it goes."""
