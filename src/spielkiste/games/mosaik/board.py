"""A board, and its text form: a row a line, a character a stone, `.` for empty."""

import unicodedata
from dataclasses import dataclass

from spielkiste.core.errors import BadInput, TooLarge
from spielkiste.core.text import decode

EMPTY = "."
MAX_SIDE = 40
MAX_FILE_BYTES = 2**17

#: Column and row, from the top left.
Cell = tuple[int, int]
Pair = tuple[Cell, Cell]


@dataclass(frozen=True, slots=True)
class Board:
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        _check_shape(self.rows, first_line=1)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def stones(self) -> dict[Cell, str]:
        """The symbol on each cell that is not empty."""
        return {
            (x, y): symbol
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol != EMPTY
        }

    def __str__(self) -> str:
        return "\n".join(self.rows)


def board_of(stones: dict[Cell, str], width: int, height: int) -> Board:
    return Board(
        tuple("".join(stones.get((x, y), EMPTY) for x in range(width)) for y in range(height))
    )


def read(data: bytes | str) -> Board:
    """Reads a board file. Blank lines and spaces around the board are ignored."""
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("mosaik.board_too_large", limit=MAX_SIDE)
    lines = [line.strip() for line in unicodedata.normalize("NFC", decode(data)).split("\n")]
    filled = [index for index, line in enumerate(lines) if line]
    if not filled:
        raise BadInput("mosaik.no_rows")
    rows = tuple(lines[filled[0] : filled[-1] + 1])
    for line, row in enumerate(rows, filled[0] + 1):
        for column, character in enumerate(row, 1):
            if unicodedata.category(character)[0] in "CZM" or character == "\ufffd":
                shown = f"U+{ord(character):04X}"
                raise BadInput("mosaik.not_a_stone", line=line, column=column, character=shown)
    _check_shape(rows, first_line=filled[0] + 1)
    return Board(rows)


def _check_shape(rows: tuple[str, ...], first_line: int) -> None:
    if not rows or not rows[0]:
        raise BadInput("mosaik.no_rows")
    width = len(rows[0])
    if max(width, len(rows)) > MAX_SIDE:
        raise TooLarge("mosaik.board_too_large", limit=MAX_SIDE)
    for line, row in enumerate(rows, first_line):
        if len(row) != width:
            raise BadInput("mosaik.ragged", line=line, found=len(row), width=width)
