"""Jobs that the build runs inside Pyodide. Each has `main(request: bytes) -> bytes`."""
