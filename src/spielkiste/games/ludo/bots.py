"""The bots. Each decides from its seat's view."""

from random import Random
from typing import Literal, get_args

from spielkiste.core.errors import BadInput, IllegalMove
from spielkiste.games.ludo import heuristic, lookahead
from spielkiste.games.ludo.movement import legal
from spielkiste.games.ludo.state import Move, View

Level = Literal["random", "normal", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


def check_level(name: str) -> Level:
    for level in LEVELS:
        if name == level:
            return level
    raise BadInput("ludo.bad_level", level=name[:40], levels=LEVELS)


def choose(view: View, level: str = "strong", rng: Random | None = None) -> Move:
    """The move that a bot of this level plays in the viewer's seat."""
    level = check_level(level)
    moves = legal(view)
    if not moves:
        raise IllegalMove("ludo.no_move")
    if len(moves) == 1:
        return moves[0]
    if level == "strong":
        return lookahead.best_move(view)
    if level == "normal":
        return max(moves, key=lambda move: heuristic.score(view.position, move))
    rng = rng or Random()
    kind = rng.choice(sorted({move.kind for move in moves}))
    return rng.choice([move for move in moves if move.kind == kind])
