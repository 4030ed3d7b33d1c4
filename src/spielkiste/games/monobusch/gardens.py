"""The eight kinds of garden."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from spielkiste.core.errors import BadInput
from spielkiste.games.monobusch.board import COLOURS, SIZE, SQUARES, Garden

_HARMONY = "01234567 50361472 63052741 32107654 45670123 14725036 27416305 76543210"
#: Brown, red, orange, light green, dark green, blue, purple, pink.
_SPECTRUM = (7, 5, 0, 4, 6, 1, 2, 3)
_HALF = SIZE // 2
_MIDDLE_ROWS = SIZE - 2


class GardenKind(StrEnum):
    GAMES = "games"
    MIRROR = "mirror"
    HARMONY = "harmony"
    CONFRONTATION = "confrontation"
    DUEL = "duel"
    CONFUSION = "confusion"
    RAINBOW = "rainbow"
    ENCOUNTER = "encounter"


def plant(kind: GardenKind | str, seed: int | None = None) -> Garden:
    """A garden of this kind. The same seed gives the same garden."""
    if kind not in _PLANTERS:
        raise BadInput("monobusch.no_such_garden", name=str(kind)[:40], kinds=list(GardenKind))
    return Garden(tuple(_PLANTERS[kind](Random(seed))))


def _row(rng: Random) -> list[int]:
    return rng.sample(COLOURS, SIZE)


def _games(rng: Random) -> list[int]:
    top = [colour for _ in range(_HALF) for colour in _row(rng)]
    return top + top[::-1]


def _mirror(rng: Random) -> list[int]:
    top = [_row(rng) for _ in range(_HALF)]
    return [colour for row in top + top[::-1] for colour in row]


def _harmony(_rng: Random) -> list[int]:
    return [int(digit) for digit in _HARMONY.replace(" ", "")]


def _confrontation(rng: Random) -> list[int]:
    return _row(rng) * SIZE


def _duel(rng: Random) -> list[int]:
    row = _row(rng)
    return row * _HALF + row[::-1] * _HALF


def _confusion(rng: Random) -> list[int]:
    middle = list(COLOURS) * _MIDDLE_ROWS
    rng.shuffle(middle)
    return _row(rng) + middle + _row(rng)


def _rainbow(rng: Random) -> list[int]:
    shift, slope = rng.randrange(SIZE), rng.choice((-1, 1))
    return [_SPECTRUM[(shift + at + slope * (at // SIZE)) % SIZE] for at in range(SQUARES)]


def _encounter(rng: Random) -> list[int]:
    while (middle := _patches(rng)) is None:
        pass
    return _row(rng) + middle + _row(rng)


def _patches(rng: Random) -> list[int] | None:
    """One connected patch a colour; None if a patch was walled in before it was grown."""
    cells = [(row, column) for row in range(_MIDDLE_ROWS) for column in range(SIZE)]
    planted: dict[tuple[int, int], int] = {}
    for colour in _row(rng):
        planted[next(cell for cell in cells if cell not in planted)] = colour
        for _ in range(_MIDDLE_ROWS - 1):
            # A cell is listed once for each side that it touches, which keeps patches round.
            edge = [
                beside
                for (row, column), grown in planted.items()
                if grown == colour
                for beside in (
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                )
                if beside in cells and beside not in planted
            ]
            if not edge:
                return None
            planted[min(rng.choices(edge, k=2))] = colour
    return [planted[cell] for cell in cells]


_PLANTERS: dict[str, Callable[[Random], list[int]]] = {
    GardenKind.GAMES: _games,
    GardenKind.MIRROR: _mirror,
    GardenKind.HARMONY: _harmony,
    GardenKind.CONFRONTATION: _confrontation,
    GardenKind.DUEL: _duel,
    GardenKind.CONFUSION: _confusion,
    GardenKind.RAINBOW: _rainbow,
    GardenKind.ENCOUNTER: _encounter,
}
