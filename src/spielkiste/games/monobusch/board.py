"""Squares, sides, moves and gardens. A square is 8 * row + column, counted from a8."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spielkiste.core.errors import BadInput
from spielkiste.core.messages import Message

SIZE = 8
SQUARES = SIZE * SIZE
COLOURS = range(SIZE)

_FILES = "abcdefgh"
_MOVE = re.compile(r"([a-h])([1-8])-?([a-h])([1-8])")


class Side(StrEnum):
    """White starts on rank 1 and opens; black starts on rank 8."""

    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @property
    def home_row(self) -> int:
        return SIZE - 1 if self is Side.WHITE else 0


def square_name(square: int) -> str:
    return f"{_FILES[square % SIZE]}{SIZE - square // SIZE}"


def colour_name(colour: int) -> Message:
    return Message(f"monobusch.colour_{colour}")


class Move(NamedTuple):
    """From one square to another. `str()` gives the form `d1-d7`."""

    origin: int
    target: int

    def __str__(self) -> str:
        return f"{square_name(self.origin)}-{square_name(self.target)}"

    @classmethod
    def parse(cls, text: str) -> "Move":
        match = _MOVE.fullmatch(text.strip().lower())
        if not match:
            raise BadInput("monobusch.not_a_move", text=text[:20])
        return cls(_square(match[1], match[2]), _square(match[3], match[4]))


def _square(file: str, rank: str) -> int:
    return (SIZE - int(rank)) * SIZE + _FILES.index(file)


@dataclass(frozen=True, slots=True)
class Garden:
    """The colours of the 64 bushes: each 8 times, and once in each home row."""

    colours: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "colours", tuple(self.colours))
        if len(self.colours) != SQUARES:
            raise BadInput("monobusch.garden_squares", count=len(self.colours))
        for square, colour in enumerate(self.colours):
            if colour not in COLOURS:
                raise BadInput("monobusch.garden_colour", square=square_name(square), value=colour)
        for side in Side:
            if missing := set(COLOURS) - set(self.row(side.home_row)):
                rank, name = SIZE - side.home_row, colour_name(min(missing))
                raise BadInput("monobusch.garden_home_row", rank=rank, colour=name)
        colour, count = Counter(self.colours).most_common(1)[0]
        if count != SIZE:
            raise BadInput("monobusch.garden_count", colour=colour_name(colour), count=count)

    def row(self, row: int) -> tuple[int, ...]:
        return self.colours[row * SIZE : (row + 1) * SIZE]
