"""`build.py bench`: the figures in docs/performance.md."""
