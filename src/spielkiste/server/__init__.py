"""Private: HTTP and WebSocket routes."""

__all__: list[str] = []
