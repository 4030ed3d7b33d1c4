"""Deals puzzles that have one answer and no shorter one."""

import random
import sys
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from spielkiste.core.errors import BadInput
from spielkiste.core.search import Budget
from spielkiste.games.mobger import core
from spielkiste.games.mobger.board import (
    CLICK_COUNTS,
    FILL_PERCENTS,
    SIDES,
    Game,
    Wall,
    arrow_count,
)
from spielkiste.games.mobger.grid import Grid, Position, grid_for

# Effort is counted in single arrow moves, not seconds, so a seed deals the same everywhere.
_PROOF_WORK = 200 * core.WORK_A_MILLISECOND
_DEAL_WORK = 400 * core.WORK_A_MILLISECOND
_STEP_WORK = 150  # what Python spends on an arrow in one step of a path
_BUDGET = Budget(seconds=sys.float_info.max)
_MAX_BOARDS = 2_000
# With so few arrows, random clicks rarely make a good puzzle, but all of them can be tried.
_FEW_ARROWS = 8


class _Quality(IntEnum):
    SHORTER_ANSWER = 0
    PERHAPS_SHORTER_ANSWER = 1  # and several in any case
    SEVERAL_ANSWERS = 2
    ONE_ANSWER = 3  # as far as a quick search can tell


def deal(
    width: int = 5,
    height: int = 4,
    fill: int = 60,
    wall: Wall | str = Wall.REFLECT,
    clicks: int = 1,
    *,
    sequence: Sequence[int] = (),
    seed: int | None = None,
) -> Game:
    """A random puzzle. `fill` is in percent; a `sequence` is the answer and replaces `clicks`."""
    clicks = len(sequence) or clicks
    _check_settings(width, height, fill, wall, clicks)
    count = arrow_count(width, height, fill)
    for n in sequence:
        if not 1 <= n <= count:
            raise BadInput("mobger.no_such_arrow", n=n, count=count)

    dealer = _Dealer(grid_for(width, height, Wall(wall)), count, random.Random(seed))
    best: tuple[_Quality, list[Position], tuple[int, ...]] | None = None
    for _ in range(_MAX_BOARDS):
        start = dealer.scatter()
        answer = tuple(sequence) or dealer.choose_clicks(start, clicks)
        path = dealer.follow(start, answer)
        if path[-1] == start:
            continue
        quality = dealer.judge(path, answer)
        if quality is _Quality.ONE_ANSWER or (clicks > 1 and (not best or quality > best[0])):
            best = quality, path, answer
        if best and (best[0] is _Quality.ONE_ANSWER or dealer.work > _DEAL_WORK):
            break
    if best is None:
        raise BadInput("mobger.no_deal")
    _, path, answer = best
    return Game(dealer.grid.unpack(path[0]), dealer.grid.unpack(path[-1]), clicks, answer, fill)


def _check_settings(width: int, height: int, fill: int, wall: str, clicks: int) -> None:
    for name, value, allowed in (
        ("width", width, SIDES),
        ("height", height, SIDES),
        ("clicks", clicks, CLICK_COUNTS),
    ):
        if value not in allowed:
            raise BadInput("mobger.range", path=name, value=value, low=allowed[0], high=allowed[-1])
    for name, choice, choices in (("fill", fill, FILL_PERCENTS), ("wall", wall, tuple(Wall))):
        if choice not in choices:
            listed = ", ".join(map(str, choices))
            raise BadInput("mobger.choice", path=name, value=choice, choices=listed)


class _Dealer:
    """Rolls boards and judges them, keeping count of the work spent."""

    def __init__(self, grid: Grid, count: int, rng: random.Random) -> None:
        self.grid, self.count, self.rng = grid, count, rng
        self.numbers = range(1, count + 1)
        self.work = 0
        self._results: dict[Position, list[bytes]] = {}

    def scatter(self) -> Position:
        self._results.clear()
        cells = self.rng.sample(range(self.grid.cells), self.count)
        return tuple(cell * 8 + self.rng.randrange(8) for cell in cells)

    def results(self, position: Position) -> list[bytes]:
        """What each click makes of this position."""
        if position not in self._results:
            self.work += self.count**2 + _STEP_WORK * (self.count + 20)
            self._results[position] = core.click_all(self.grid, position)
        return self._results[position]

    def choose_clicks(self, position: Position, clicks: int) -> tuple[int, ...]:
        """Prefers, at each step, a click whose result no other click shares."""
        if self.count <= _FEW_ARROWS:
            picked, work = core.pick(self.grid, position, clicks, self.rng.getrandbits(32))
            self.work += work
            if picked:
                return picked
        chosen = []
        for _ in range(clicks):
            results = self.results(position)
            shared = Counter(results)
            distinct = [n for n in self.numbers if shared[results[n - 1]] == 1]
            chosen.append(self.rng.choice(distinct or self.numbers))
            position = self.grid.click(position, chosen[-1])
        return tuple(chosen)

    def follow(self, start: Position, clicks: Sequence[int]) -> list[Position]:
        path = [start]
        for n in clicks:
            path.append(self.grid.click(path[-1], n))
        return path

    def judge(self, path: list[Position], answer: tuple[int, ...]) -> _Quality:
        """Looks one click off the path, and then counts the answers if that is quick enough."""
        index = {core.encode(position): step for step, position in enumerate(path)}
        shared_step = False
        for step, position in enumerate(path[:-1]):
            reached = [index.get(result, 0) for result in self.results(position)]
            if max(reached) > step + 1:
                return _Quality.SHORTER_ANSWER
            shared_step |= reached.count(step + 1) > 1
        if shared_step:
            return _Quality.PERHAPS_SHORTER_ANSWER
        found = core.search(
            self.grid, path[0], path[-1], len(answer), _BUDGET, work=_PROOF_WORK, counting=True
        )
        self.work += found.work
        if found.solution and self.follow(path[0], found.solution)[-1] != path[-1]:
            raise AssertionError(f"{found.solution} does not reach the target")
        if found.solution and len(found.solution) < len(answer):
            return _Quality.SHORTER_ANSWER
        if found.has_rival or found.solution not in ((), answer):
            return _Quality.SEVERAL_ANSWERS
        return _Quality.ONE_ANSWER
