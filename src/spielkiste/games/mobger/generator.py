"""Deals puzzles that have one answer and no shorter one."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum

from spielkiste.core.errors import BadInput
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
_PROOF_MOVES = 600_000
_DEAL_MOVES = 2_000_000
_MAX_BOARDS = 2_000


class _Quality(IntEnum):
    SHORTER_ANSWER = 0
    SEVERAL_ANSWERS = 1
    ONE_ANSWER = 2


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
        quality = dealer.judge(path)
        if quality is _Quality.ONE_ANSWER or (clicks > 1 and (not best or quality > best[0])):
            best = quality, path, answer
        if best and (best[0] is _Quality.ONE_ANSWER or dealer.moves > _DEAL_MOVES):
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
    """Rolls boards and judges them, keeping count of the effort spent."""

    def __init__(self, grid: Grid, count: int, rng: random.Random) -> None:
        self.grid, self.count, self.rng = grid, count, rng
        self.numbers = range(1, count + 1)
        self.moves = 0
        self._results: dict[Position, list[Position]] = {}

    def scatter(self) -> Position:
        self._results.clear()
        cells = self.rng.sample(range(self.grid.cells), self.count)
        return tuple(cell * 8 + self.rng.randrange(8) for cell in cells)

    def results(self, position: Position) -> list[Position]:
        """What each click makes of this position."""
        if position not in self._results:
            self.moves += self.count**2
            self._results[position] = [self.grid.click(position, n) for n in self.numbers]
        return self._results[position]

    def choose_clicks(self, position: Position, clicks: int) -> tuple[int, ...]:
        """Prefers, at each step, a click whose result no other click shares."""
        chosen = []
        for _ in range(clicks):
            results = self.results(position)
            shared = Counter(results)
            distinct = [n for n in self.numbers if shared[results[n - 1]] == 1]
            chosen.append(self.rng.choice(distinct or self.numbers))
            position = results[chosen[-1] - 1]
        return tuple(chosen)

    def follow(self, start: Position, clicks: Sequence[int]) -> list[Position]:
        path = [start]
        for n in clicks:
            path.append(self.grid.click(path[-1], n))
        return path

    def judge(self, path: list[Position]) -> _Quality:
        """Counts every answer where that is quick; otherwise looks one click off the path."""
        clicks = len(path) - 1
        index = {position: step for step, position in enumerate(path)}
        shared_step = False
        for step, position in enumerate(path[:-1]):
            reached = [index.get(result, 0) for result in self.results(position)]
            if max(reached) > step + 1:
                return _Quality.SHORTER_ANSWER
            shared_step |= reached.count(step + 1) > 1
        if shared_step:
            return _Quality.SEVERAL_ANSWERS
        forward, backward = (clicks + 1) // 2, clicks // 2
        if clicks == 1 or self.count * (self.count**forward + self.count**backward) > _PROOF_MOVES:
            return _Quality.ONE_ANSWER
        ahead = self._layers(path[0], forward, self.grid.click)
        behind = self._layers(path[-1], backward, self.grid.unclick)

        def answers(length: int) -> int:
            near, far = ahead[(length + 1) // 2], behind[length // 2]
            return sum(ways * near[position] for position, ways in far.items())

        if any(answers(length) for length in range(1, clicks)):
            return _Quality.SHORTER_ANSWER
        return _Quality.ONE_ANSWER if answers(clicks) == 1 else _Quality.SEVERAL_ANSWERS

    def _layers(
        self, origin: Position, depth: int, move: Callable[[Position, int], Position]
    ) -> list[Counter[Position]]:
        """For each number of clicks, in how many ways each position is reached."""
        layers = [Counter([origin])]
        for _ in range(depth):
            layer: Counter[Position] = Counter()
            for position, ways in layers[-1].items():
                for n in self.numbers:
                    layer[move(position, n)] += ways
            self.moves += len(layers[-1]) * self.count**2
            layers.append(layer)
        return layers
