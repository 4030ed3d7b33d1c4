"""Private: schema, migrations and queries."""

__all__: list[str] = []
