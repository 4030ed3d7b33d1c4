"""Private: players, attempts, tables and workers."""

__all__: list[str] = []
