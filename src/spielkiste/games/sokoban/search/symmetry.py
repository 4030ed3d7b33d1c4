"""The eight ways to turn and mirror a level."""

from collections.abc import Iterator, Sequence

from spielkiste.games.sokoban.level import Level

_EMPTIED = str.maketrans("@+$*", " . .")


def orientations(rows: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Of a rectangle such as `Level.bare`; the first is the rectangle itself."""
    turned = tuple(rows)
    for _ in range(4):
        yield turned
        yield tuple(row[::-1] for row in turned)
        turned = tuple("".join(column) for column in zip(*turned[::-1], strict=True))


def room_of(level: Level) -> tuple[str, ...]:
    """The same for all levels with these walls and goals, however they are turned."""
    return min(orientations([row.translate(_EMPTIED) for row in level.bare]))
