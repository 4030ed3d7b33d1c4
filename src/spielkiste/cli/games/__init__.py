"""Private: one module a game, exporting its Typer `app`."""

__all__: list[str] = []
