"""What a client is allowed. docs/classroom/network.md states the same figures."""

CONNECTIONS = 500
"""On Windows the loop can watch 512 sockets, its own among them."""
REQUEST_SECONDS = 10.0
"""To send a request and take its response, or to open a WebSocket and say hello."""
DOWNLOAD_SECONDS = 60.0
"""To take a picture."""
HEARTBEAT_SECONDS = 20.0
"""A WebSocket is pinged after this much silence, and has half as long again to reply."""

READ_BYTES = 8192
"""Each socket's buffer. aiohttp parses all that it reads, during which it serves nobody else."""
MESSAGE_BYTES = 8192
MESSAGES_A_SECOND = 50
WAITING_MESSAGES = 50
"""A browser waits for its replies, so a client with more than this is flooding, and is cut off."""

WRONG_CODES_AT_ONCE = 50
"""From one address. A whole class may share it, so a few wrong codes must hold nobody up."""
