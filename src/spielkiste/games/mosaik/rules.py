"""Which stones a line with at most two corners can join."""

from collections.abc import Container, Iterator
from itertools import pairwise

from spielkiste.core.errors import IllegalMove
from spielkiste.games.mosaik.board import Board, Cell, Pair, board_of
from spielkiste.games.mosaik.gravity import Gravity, settle

_STEPS = (((1, 0), (-1, 0)), ((0, 1), (0, -1)))
_SEGMENTS = 3


def reach(stones: Container[Cell], width: int, height: int, start: Cell) -> set[Cell]:
    """The stones that a line from `start` can end on, whatever their symbols."""
    found: set[Cell] = set()
    # A free cell is swept once along each axis: a later sweep has fewer corners to spare.
    swept: tuple[set[Cell], set[Cell]] = (set(), set())
    corners = [(start, 0), (start, 1)]
    for _ in range(_SEGMENTS):
        following = []
        for corner, axis in corners:
            if corner in swept[axis]:
                continue
            for dx, dy in _STEPS[axis]:
                x, y = corner[0] + dx, corner[1] + dy
                while -1 <= x <= width and -1 <= y <= height:
                    cell = (x, y)
                    if cell in stones:
                        found.add(cell)
                        break
                    swept[axis].add(cell)
                    following.append((cell, 1 - axis))
                    x, y = x + dx, y + dy
        corners = following
    return found - {start}


def each_pair(board: Board) -> Iterator[Pair]:
    stones = board.stones
    for first in sorted(stones):
        for second in sorted(reach(stones, board.width, board.height, first)):
            if first < second and stones[first] == stones[second]:
                yield first, second


def pairs(board: Board) -> list[Pair]:
    """Every pair that can be removed now, sorted."""
    return list(each_pair(board))


def path(board: Board, a: Cell, b: Cell) -> list[Cell] | None:
    """The ends and corners of the shortest line between two cells, or None if all are blocked."""
    blocking = board.stones.keys() - {a, b}
    lines = [[a, (x, a[1]), (x, b[1]), b] for x in range(-1, board.width + 1)]
    lines += [[a, (a[0], y), (b[0], y), b] for y in range(-1, board.height + 1)]
    lines = [list(dict.fromkeys(line)) for line in lines]
    lines.sort(key=lambda line: (len(_cells(line)), len(line)))
    return next((line for line in lines if blocking.isdisjoint(_cells(line))), None)


def _cells(line: list[Cell]) -> list[Cell]:
    """The cells after the first, in no order."""
    return [
        (x, y)
        for (ax, ay), (bx, by) in pairwise(line)
        for x in range(min(ax, bx), max(ax, bx) + 1)
        for y in range(min(ay, by), max(ay, by) + 1)
        if (x, y) != (ax, ay)
    ]


def check_pair(board: Board, a: Cell, b: Cell, *, joker: bool) -> None:
    stones = board.stones
    if a == b or a not in stones or b not in stones:
        raise IllegalMove("mosaik.not_two_stones")
    if stones[a] != stones[b]:
        raise IllegalMove("mosaik.mismatch")
    if not joker and path(board, a, b) is None:
        raise IllegalMove("mosaik.blocked")


def remove(
    board: Board, a: Cell, b: Cell, gravity: Gravity = Gravity.NONE, *, joker: bool = False
) -> Board:
    """The board after this pair has gone and the rest have settled. A joker needs no line."""
    check_pair(board, a, b, joker=joker)
    rest = {cell: symbol for cell, symbol in board.stones.items() if cell not in (a, b)}
    size = board.width, board.height
    return board_of(settle(rest, *size, Gravity(gravity)), *size)
