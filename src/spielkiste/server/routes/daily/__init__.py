"""The day is the server's own, by its time zone."""

from datetime import date

from fastapi import APIRouter

from spielkiste.play.attempts import puzzle_named, puzzles
from spielkiste.play.daily import Dailies
from spielkiste.server.box import Box
from spielkiste.server.context import Caller, Id, Lang, TheBox
from spielkiste.server.limits import NEW_GAMES
from spielkiste.server.routes.attempts import attempt_view, outcome
from spielkiste.server.routes.daily.wire import DailyPlacing, DailyPuzzle, Today
from spielkiste.server.wire import AttemptView
from spielkiste.store import daily

router = APIRouter(prefix="/api/daily", tags=["daily"])

_RANKED = 20


def _dailies(box: Box) -> Dailies:
    return Dailies(box.database, box.workers, box.attempts)


@router.get("")
async def get_today(box: TheBox, player: Caller, language: Lang) -> Today:
    """Today's puzzles, how the caller did at each, and their streak."""
    today = date.today()
    day = today.isoformat()
    begun = await box.database.read(daily.attempts_of, player.id, day)

    async def puzzle(game: str) -> DailyPuzzle:
        attempt = begun.get(game)
        result = attempt.result if attempt else None
        own = await box.database.read(daily.ranking, day, game, 0, player.id) if result else []
        return DailyPuzzle(
            game=game,
            attempt=attempt.id if attempt else None,
            outcome=outcome(game, result, language),
            rank=own[0].rank if own else None,
        )

    streak = await _dailies(box).streak(player, today)
    listed = [await puzzle(game) for game in puzzles()]
    return Today(day=day, streak=streak.current, longest_streak=streak.longest, puzzles=listed)


@router.post("/{game}", dependencies=[NEW_GAMES])
async def open_daily(box: TheBox, player: Caller, language: Lang, game: Id) -> AttemptView:
    """The caller's one attempt at today's puzzle; the first call begins it."""
    return attempt_view(await _dailies(box).open(player, game, date.today()), language)


@router.get("/{game}/ranking")
async def get_ranking(
    box: TheBox, player: Caller, language: Lang, game: Id, day: date | None = None
) -> list[DailyPlacing]:
    """The best twenty of a day, and the caller. Assisted wins are not ranked."""
    puzzle = puzzle_named(game)
    chosen = (day or date.today()).isoformat()
    return [
        DailyPlacing(
            rank=placing.rank,
            name=placing.name,
            mine=placing.player_id == player.id,
            seconds=round(placing.seconds),
            result=puzzle.describe(placing.result).text(language),
        )
        for placing in await box.database.read(daily.ranking, chosen, game, _RANKED, player.id)
    ]
