"""Heartline in DOM and CSS, over a Three.js sky."""
