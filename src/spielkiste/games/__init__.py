"""One package a game; the `__all__` of each is public."""

__all__: list[str] = []
