"""A run through the levels: its clock, score and jokers, as the log's entries change them."""

from dataclasses import dataclass, replace

from spielkiste.games.mosaik.board import Board, Cell, board_of
from spielkiste.games.mosaik.dealer import SYMBOLS
from spielkiste.games.mosaik.gravity import settle
from spielkiste.games.mosaik.rules import path
from spielkiste.games.mosaik.wire import Dealt, Entry, Phase, Stone, Taken

PAIR_POINTS = 10
SECOND_POINTS = 2
JOKERS = 3
JOKER_PRICE = 50


@dataclass(frozen=True, slots=True)
class Run:
    single: bool
    start_level: int
    dealt: Dealt
    #: The stone on each cell. Its id is where it was dealt, counted in reading order.
    ids: dict[Cell, int]
    #: What the clock showed at the time `since`; it runs only while `playing`.
    seconds_left: float
    since: float = 0
    phase: Phase = "ready"
    score: int = 0
    time_bonus: int = 0
    jokers: int = JOKERS
    levels_cleared: int = 0
    shows_hints: bool = False
    forfeited: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return len(self.dealt.rows[0]), len(self.dealt.rows)

    @property
    def board(self) -> Board:
        symbols = "".join(self.dealt.rows)
        return board_of({cell: symbols[stone] for cell, stone in self.ids.items()}, *self.size)

    @property
    def has_ended(self) -> bool:
        return self.phase in ("over", "fun", "done")

    def cell_of(self, stone: int) -> Cell:
        """A cell off the board for a stone that is not on it."""
        return next((cell for cell, each in self.ids.items() if each == stone), (-1, -1))

    def stone_on(self, cell: Cell) -> Stone:
        row, column = divmod(self.ids[cell], self.size[0])
        symbol = SYMBOLS.index(self.dealt.rows[row][column])
        return Stone(id=self.ids[cell], x=cell[0], y=cell[1], symbol=symbol)

    def clock(self, now: float) -> float:
        if self.phase != "playing":
            return self.seconds_left
        # Another node's clock may be a little behind; that must not give time back.
        return max(0, self.seconds_left - max(0, now - self.since))


def begin(dealt: Dealt, *, single: bool = False) -> Run:
    width = len(dealt.rows[0])
    ids = {(x, y): y * width + x for x, y in Board(tuple(dealt.rows)).stones}
    return Run(single, dealt.level, dealt, ids, dealt.seconds)


def advance(run: Run, entry: Entry) -> tuple[Run, list[Taken]]:
    run = replace(run, seconds_left=run.clock(entry.at), since=max(run.since, entry.at))
    if entry.stones:
        return _take(run, entry.stones, joker=entry.type == "joker")
    if entry.dealt:
        following = replace(
            begin(entry.dealt),
            phase="playing",
            since=run.since,
            score=run.score,
            start_level=run.start_level,
            levels_cleared=run.levels_cleared,
        )
        return following, []
    if entry.type == "hints":
        forfeited = run.forfeited or not run.has_ended
        return replace(run, phase="fun", shows_hints=True, forfeited=forfeited), []
    phases: dict[str, Phase] = {"start": "playing", "pause": "paused", "fun": "fun"}
    return replace(run, phase=phases.get(entry.type, "over")), []


def _take(run: Run, stones: tuple[int, int], *, joker: bool) -> tuple[Run, list[Taken]]:
    a, b = map(run.cell_of, stones)
    rest = {cell: stone for cell, stone in run.ids.items() if stone not in stones}
    after = replace(run, ids=settle(rest, *run.size, run.dealt.gravity))
    points = 0
    if run.phase == "fun":
        after = replace(after, phase="fun" if rest else "done")
    else:
        points = (0 if run.jokers else -JOKER_PRICE) if joker else PAIR_POINTS
        after = replace(after, score=run.score + points, jokers=max(0, run.jokers - joker))
        if not rest:
            after = _clear(after)
    line = None if joker else path(run.board, a, b)
    return after, [Taken(stones=(run.stone_on(a), run.stone_on(b)), line=line or [], points=points)]


def _clear(run: Run) -> Run:
    bonus = SECOND_POINTS * int(run.seconds_left)
    return replace(
        run,
        phase="done" if run.single else "cleared",
        score=run.score + bonus,
        time_bonus=bonus,
        levels_cleared=run.levels_cleared + 1,
    )
