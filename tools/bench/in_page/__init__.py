"""Source that the benchmark runs in the page's own Python."""
