"""Finds a shortest click sequence by searching from the start and from the target at once."""

import time
from dataclasses import dataclass, replace

from spielkiste.core.messages import Message
from spielkiste.core.search import Budget, Status
from spielkiste.games.mobger.board import CLICK_COUNTS, Board, Game
from spielkiste.games.mobger.grid import Position, grid_of
from spielkiste.games.mobger.rules import play

_Routes = dict[Position, tuple[int, ...]]

_BYTES_AN_ARROW = 8
_BYTES_A_POSITION = 320


@dataclass(frozen=True, slots=True)
class Answer:
    """`impossible` is a proof for any number of clicks; `unknown` means the budget ran out."""

    status: Status
    solution: tuple[int, ...] = ()


def solve(start: Board, target: Board, budget: Budget | None = None) -> Answer:
    """A shortest sequence of clicks that turns `start` into `target`."""
    answer = _search(start, target, budget or Budget())
    if answer.status == "solved" and play(start, answer.solution) != target:
        raise AssertionError(f"{answer.solution} does not reach the target")
    return answer


def complete(game: Game, budget: Budget) -> tuple[Game, Status, list[Message]]:
    """Searches for the solution of a game that came without one, and says how that went."""
    if game.solution is not None:
        return game, "solved", []
    answer = solve(game.start, game.target, budget)
    if answer.status != "solved":
        outcome = Message(f"mobger.search_{answer.status}")
        return game, answer.status, [outcome, Message("mobger.unguided")]
    found, notices = len(answer.solution), []
    if found != game.clicks:
        notices.append(Message("mobger.other_length", found=found, clicks=game.clicks))
    clicks = found if found in CLICK_COUNTS else game.clicks
    return replace(game, solution=answer.solution, clicks=clicks), "solved", notices


def _search(start: Board, target: Board, budget: Budget) -> Answer:
    if start == target:
        return Answer("solved")
    if len({(b.width, b.height, b.wall, len(b.arrows)) for b in (start, target)}) > 1:
        return Answer("impossible")
    grid = grid_of(start)
    origin, goal = grid.pack(start), grid.pack(target)
    if any(end not in grid.track(pose) for pose, end in zip(origin, goal, strict=True)):
        return Answer("impossible")

    deadline = time.monotonic() + budget.seconds
    room = budget.memory_mb * 2**20 // (_BYTES_A_POSITION + _BYTES_AN_ARROW * len(origin))
    numbers = range(1, len(origin) + 1)
    # The start itself may be unsettled, so the forward side begins one click later.
    ahead: _Routes = {grid.click(origin, n): (n,) for n in reversed(numbers)}
    behind: _Routes = {goal: ()}
    if goal in ahead:
        return Answer("solved", ahead[goal])

    frontiers = {True: list(ahead), False: [goal]}
    while all(frontiers.values()):
        forward = len(frontiers[True]) < len(frontiers[False])
        seen, other, move = (
            (ahead, behind, grid.click) if forward else (behind, ahead, grid.unclick)
        )
        layer = []
        for position in frontiers[forward]:
            if (
                time.monotonic() > deadline
                or budget.is_cancelled
                or len(ahead) + len(behind) > room
            ):
                return Answer("unknown")
            for n in numbers:
                if (reached := move(position, n)) in seen:
                    continue
                seen[reached] = (*seen[position], n)
                if reached in other:
                    return Answer("solved", ahead[reached] + behind[reached][::-1])
                layer.append(reached)
        frontiers[forward] = layer
    return Answer("impossible")
