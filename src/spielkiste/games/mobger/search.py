"""Finds a shortest click sequence, or proves that there is none."""

from dataclasses import dataclass, replace

from spielkiste.core.errors import BadInput
from spielkiste.core.messages import Message
from spielkiste.core.search import Budget, Status
from spielkiste.games.mobger import core
from spielkiste.games.mobger.board import CLICK_COUNTS, Board, Game
from spielkiste.games.mobger.grid import grid_of
from spielkiste.games.mobger.rules import play

# Enough to exhaust a small board, and to get past a wrong click count on a middling one.
_EXTRA_WORK = 300 * core.WORK_A_MILLISECOND


@dataclass(frozen=True, slots=True)
class Answer:
    """`impossible` is a proof; `unknown` means that the budget ran out."""

    status: Status
    solution: tuple[int, ...] = ()
    #: Without a solution: no sequence of up to so many clicks reaches the target. That is at
    #: least the number asked for if the status is `impossible`, or None for any number at all.
    ruled_out: int | None = None


def solve(
    start: Board, target: Board, budget: Budget | None = None, *, clicks: int = CLICK_COUNTS[-1]
) -> Answer:
    """A shortest sequence of clicks that turns `start` into `target`.

    The budget goes to sequences of up to `clicks` clicks. Longer ones get about half a second.
    """
    if not 1 <= clicks <= core.MOST_CLICKS:
        raise BadInput("mobger.range", path="clicks", value=clicks, low=1, high=core.MOST_CLICKS)
    if start == target:
        return Answer("solved")
    if len({(b.width, b.height, b.wall, len(b.arrows)) for b in (start, target)}) > 1:
        return Answer("impossible")
    grid = grid_of(start)
    origin, goal = grid.pack(start), grid.pack(target)
    if any(end not in grid.track(pose) for pose, end in zip(origin, goal, strict=True)):
        return Answer("impossible")

    found = core.search(grid, origin, goal, clicks, budget or Budget(), extra_work=_EXTRA_WORK)
    if found.solution:
        if play(start, found.solution) != target:
            raise AssertionError(f"{found.solution} does not reach the target")
        return Answer("solved", found.solution)
    is_proven = found.ruled_out is None or found.ruled_out >= clicks
    return Answer("impossible" if is_proven else "unknown", ruled_out=found.ruled_out)


def outcome(answer: Answer) -> Message:
    """How a search went, in words."""
    if answer.status == "impossible" and answer.ruled_out is not None:
        return Message("mobger.search_impossible_within", clicks=answer.ruled_out)
    return Message(f"mobger.search_{answer.status}")


def complete(game: Game, budget: Budget) -> tuple[Game, Status, list[Message]]:
    """Searches for the solution of a game that came without one, and says how that went."""
    if game.solution is not None:
        return game, "solved", []
    answer = solve(game.start, game.target, budget, clicks=game.clicks)
    if answer.status != "solved":
        return game, answer.status, [outcome(answer), Message("mobger.unguided")]
    found, notices = len(answer.solution), []
    if found != game.clicks:
        notices.append(Message("mobger.other_length", found=found, clicks=game.clicks))
    clicks = found if found in CLICK_COUNTS else game.clicks
    return replace(game, solution=answer.solution, clicks=clicks), "solved", notices
