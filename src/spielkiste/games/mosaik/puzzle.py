"""A run as an attempt: which moves it allows, and what its player may see."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pydantic import TypeAdapter

from spielkiste.core.errors import IllegalMove
from spielkiste.core.messages import Language, Message
from spielkiste.core.puzzle import Puzzle, Result
from spielkiste.core.wire import Json, Wire
from spielkiste.games.mosaik.dealer import deal_by
from spielkiste.games.mosaik.gravity import Gravity, pull
from spielkiste.games.mosaik.levels import Level, code_of, level, number_of
from spielkiste.games.mosaik.rules import check_pair, each_pair, path
from spielkiste.games.mosaik.run import JOKER_PRICE, Run, advance, begin
from spielkiste.games.mosaik.wire import (
    Dealt,
    Entry,
    Hint,
    MosaikMove,
    MosaikOptions,
    MosaikView,
    NextLevel,
    Phase,
    Setup,
    Take,
)

_DAILY_LEVEL = 6
_ALLOWED: dict[str, tuple[Phase, ...]] = {
    "start": ("ready", "paused"),
    "pause": ("playing",),
    "take": ("playing", "fun"),
    "next": ("cleared",),
    "abort": ("ready", "playing", "paused", "cleared", "fun"),
    "fun": ("over",),
    "hints": ("playing", "paused", "over", "fun"),
}


def _dealt(rules: Level, rng: Random) -> Dealt:
    rows = list(deal_by(rules, Random(rng.getrandbits(128))).board.rows)
    return Dealt(level=rules.number, rows=rows, gravity=rules.gravity, seconds=rules.seconds)


def _entry(run: Run, move: MosaikMove, now: float, rng: Random) -> Entry:
    if run.phase == "playing" and run.clock(now) == 0:
        return Entry(type="timeout", at=now)
    if move.type == "clock":
        raise IllegalMove("mosaik.time_not_up")
    if run.phase not in _ALLOWED[move.type] or (move.type in ("fun", "hints") and not run.ids):
        raise IllegalMove("mosaik.not_now", move=move.type, phase=run.phase)
    if isinstance(move, Take):
        check_pair(run.board, run.cell_of(move.a), run.cell_of(move.b), joker=move.joker)
        return Entry(type="joker" if move.joker else "take", at=now, stones=(move.a, move.b))
    if isinstance(move, NextLevel):
        dealt = _dealt(level(run.dealt.level + 1, move.symbols), rng)
        return Entry(type="next", at=now, dealt=dealt)
    return Entry(type=move.type, at=now)


class Mosaik(Puzzle[MosaikOptions, MosaikMove, Run]):
    options = TypeAdapter(MosaikOptions)
    move = TypeAdapter(MosaikMove)

    def create(self, options: MosaikOptions, rng: Random) -> Json:
        number = 1 if options.code is None else number_of(options.code)
        return Setup(first=_dealt(level(number, options.symbols), rng)).to_json()

    def create_daily(self, rng: Random) -> Json:
        """One middling board under any gravity."""
        rules = replace(level(_DAILY_LEVEL), gravity=rng.choice(list(Gravity)))
        return Setup(first=_dealt(rules, rng), single=True).to_json()

    def start(self, setup: Json) -> Run:
        stored = Setup.model_validate(setup)
        return begin(stored.first, single=stored.single)

    def decide(self, state: Run, move: MosaikMove, now: float, rng: Random) -> Json:
        return _entry(state, move, now, rng).model_dump(mode="json", exclude_none=True)

    def apply(self, state: Run, entry: Json) -> tuple[Run, Sequence[Wire]]:
        return advance(state, Entry.model_validate(entry))

    def view(self, state: Run, now: float, language: Language) -> MosaikView:
        dealt, board = state.dealt, state.board
        shown = state.phase not in ("ready", "paused")
        stones = sorted(map(state.stone_on, state.ids), key=lambda stone: stone.id)
        hints = (
            Hint(stones=(state.ids[a], state.ids[b]), line=path(board, a, b) or [])
            for a, b in each_pair(board)
        )
        return MosaikView(
            phase=state.phase,
            single=state.single,
            start_level=state.start_level,
            level=dealt.level,
            code=code_of(1 if state.single else state.start_level + state.levels_cleared),
            width=board.width,
            height=board.height,
            symbols=len(set("".join(dealt.rows))),
            gravity=dealt.gravity,
            pull=pull(dealt.gravity, len(stones) - 2),
            next_gravity=level(dealt.level + 1).gravity,
            stones=stones if shown else None,
            pairs_left=len(stones) // 2,
            dead_end=shown and bool(stones) and not any(each_pair(board)),
            hints=list(hints) if state.shows_hints else None,
            seconds=dealt.seconds,
            seconds_left=round(state.clock(now), 3),
            score=state.score,
            time_bonus=state.time_bonus,
            jokers=state.jokers,
            joker_price=JOKER_PRICE,
            forfeited=state.forfeited,
        )

    def result(self, state: Run) -> Result | None:
        if not state.has_ended:
            return None
        details = {"points": state.score}
        if not state.single:
            details |= {"startLevel": state.start_level, "finalLevel": state.dealt.level}
        won = state.levels_cleared > 0
        return Result(won=won, score=state.score, assisted=state.forfeited, details=details)

    def describe(self, result: Result) -> Message:
        if "finalLevel" not in result.details:
            return Message("mosaik.result_board", points=result.score)
        return Message("mosaik.result_run", points=result.score, level=result.details["finalLevel"])


PUZZLE = Mosaik()
