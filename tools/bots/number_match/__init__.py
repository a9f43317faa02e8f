"""Bots that play Numbers."""
