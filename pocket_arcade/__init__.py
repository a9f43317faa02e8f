"""The `pocket-arcade` command. It has no Python API: the rules are in `pylib`."""
