"""Private: errors, texts and the interfaces that games implement."""

__all__: list[str] = []
