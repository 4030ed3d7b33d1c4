from collections import Counter

from fastapi import APIRouter

from spielkiste.core.messages import Language, Message
from spielkiste.play.tables.wire import TableSummary
from spielkiste.server.context import Caller, Lang, TheBox
from spielkiste.server.routes.attempts import outcome
from spielkiste.server.routes.profile.wire import GameTotals, Profile, RecentResult
from spielkiste.server.wire import Outcome
from spielkiste.store import attempts

router = APIRouter(prefix="/api", tags=["players"])

_RECENT = 12


@router.get("/me/profile")
async def get_profile(box: TheBox, player: Caller, language: Lang) -> Profile:
    """The caller's totals in each game, and their latest results."""
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    alone = await box.database.read(attempts.totals, player.id)
    at_tables = [(each.game, each.played, each.won) for each in await box.tables.records(player.id)]
    for game, finished, wins in (*alone, *at_tables):
        played[game] += finished
        won[game] += wins

    lines = await box.database.read(attempts.latest, player.id, None, _RECENT, finished=True)
    recent = [
        RecentResult(
            game=line.game, page=f"/{line.game}/a/{line.id}", played_at=line.played_at, outcome=end
        )
        for line in lines
        if (end := outcome(line.game, line.result, language))
    ]
    for table in await box.tables.finished_by(player.id):
        recent += _table_result(table, player.id, language)
    recent.sort(key=lambda result: result.played_at, reverse=True)
    totals = [GameTotals(game=game, played=played[game], won=won[game]) for game in played]
    return Profile(totals=totals, recent=recent[:_RECENT])


def _table_result(table: TableSummary, player_id: str, language: Language) -> list[RecentResult]:
    """Empty if the table closed before the player had a place."""
    placed = [seat for seat in table.seats if seat.place]
    return [
        RecentResult(
            game=table.game,
            page=f"/{table.game}/t/{table.code}",
            played_at=table.played_at,
            outcome=Outcome(
                won=seat.place == 1,
                assisted=False,
                text=Message("play.place", place=seat.place, count=len(placed)).text(language),
            ),
        )
        for seat in placed
        if seat.kind == "person" and seat.player == player_id
    ]
