"""Part Forge in DOM and CSS."""
