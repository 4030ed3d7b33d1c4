"""One puzzle a day in each game, the same for everyone, with one attempt each."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from spielkiste.core.errors import Conflict
from spielkiste.core.wire import Json
from spielkiste.play.attempts import Attempt, Attempts, puzzle_named
from spielkiste.play.workers import Workers
from spielkiste.store import daily
from spielkiste.store.database import Database
from spielkiste.store.players import Player

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    longest: int


def streak(days_won: set[date], today: date) -> Streak:
    """Days in a row with a daily puzzle won. It is not broken before today is over."""
    ending_on: dict[date, int] = {}
    for day in sorted(days_won):
        ending_on[day] = ending_on.get(day - _DAY, 0) + 1
    current = ending_on.get(today) or ending_on.get(today - _DAY, 0)
    return Streak(current, max(ending_on.values(), default=0))


@dataclass(frozen=True)
class Dailies:
    database: Database
    workers: Workers
    attempts: Attempts

    async def open(self, player: Player, game: str, today: date) -> Attempt:
        """The player's attempt at today's puzzle, begun now if there is none."""
        day = today.isoformat()
        begun = await self.database.read(daily.attempts_of, player.id, day)
        if game not in begun:
            try:
                return await self.attempts.begin(player, game, await self._setup(game, day), day)
            except Conflict:  # a doubled click, or a second tab
                begun = await self.database.read(daily.attempts_of, player.id, day)
        return await self.attempts.get(player, begun[game].id)

    async def streak(self, player: Player, today: date) -> Streak:
        days = await self.database.read(daily.days_won, player.id)
        return streak({date.fromisoformat(day) for day in days}, today)

    async def _setup(self, game: str, day: str) -> Json:
        puzzle = puzzle_named(game)
        if stored := await self.database.read(daily.setup, day, game):
            return stored
        # Not seeded by the date, or tomorrow's puzzle could be practised today.
        dealt = await self.workers.quick.run(puzzle.create_daily, Random())
        return await self.database.write(daily.put_first_setup, day, game, dealt)
