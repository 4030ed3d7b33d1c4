"""A click and the round that it sets off."""

from collections.abc import Iterable
from typing import NamedTuple

from spielkiste.core.errors import IllegalMove
from spielkiste.games.mobger.board import Arrow, Board
from spielkiste.games.mobger.grid import grid_of


class Flight(NamedTuple):
    """One arrow's move: where it stood, each cell it glided over, and where it landed."""

    n: int
    path: tuple[Arrow, ...]


def play(board: Board, clicks: Iterable[int]) -> Board:
    """The board after clicking the arrows with these numbers, one after another."""
    grid = grid_of(board)
    position = grid.pack(board)
    for n in clicks:
        if not 1 <= n <= len(position):
            raise IllegalMove("mobger.no_such_arrow", n=n, count=len(position))
        position = grid.click(position, n)
    return grid.unpack(position)


def flights(board: Board, n: int) -> list[Flight]:
    """The round that arrow `n` opens, move by move."""
    grid = grid_of(board)
    before = grid.pack(board)
    after = grid.click(before, n)
    moves = []
    for number in (*range(n, len(before) + 1), *range(1, n)):
        path = [before[number - 1], grid.ahead[before[number - 1]]]
        while path[-1] != after[number - 1]:
            path.append(grid.ahead[path[-1]])
        moves.append(Flight(number, tuple(grid.arrows[pose] for pose in path)))
    return moves
