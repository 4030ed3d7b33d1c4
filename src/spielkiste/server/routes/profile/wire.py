"""What the profile's route answers."""

from spielkiste.core.wire import Wire
from spielkiste.server.wire import Outcome


class GameTotals(Wire):
    """Finished attempts and tables together."""

    game: str
    played: int
    won: int


class RecentResult(Wire):
    game: str
    #: The address of the attempt's or the table's page.
    page: str
    played_at: float
    outcome: Outcome


class Profile(Wire):
    totals: list[GameTotals]
    recent: list[RecentResult]
