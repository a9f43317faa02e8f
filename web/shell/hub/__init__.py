"""The part of the hub that needs Python: all that concerns saves."""
