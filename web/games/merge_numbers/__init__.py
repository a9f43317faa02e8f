"""Merge the Numbers in the page."""
