"""The constants in asyncio's signatures. A page has no sockets."""

AF_UNSPEC = 0
AI_PASSIVE = 1
