"""Composes small SVG pictures from shared parts, at build time."""
