"""Time & Space in the page."""
