"""The rules of Pocket Arcade's games: one package each, and `core` for what they share.

The same files run in CPython and in the browser. A package's public names are those in its
`__all__`, which docs/python-api.md describes. Submodules may change between releases.
"""
