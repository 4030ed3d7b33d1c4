"""Private: one module a game, exporting `router` with its own routes."""

__all__: list[str] = []
