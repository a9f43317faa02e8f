"""The JavaScript that Python sees. Only mypy reads these files: see docs/architecture.md#types."""
