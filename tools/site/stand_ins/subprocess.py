"""The constant in asyncio's signatures. A page starts no processes."""

PIPE = -1
