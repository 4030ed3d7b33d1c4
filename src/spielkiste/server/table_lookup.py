"""Finds the table that a request names, and keeps an address from trying codes in bulk."""

from starlette.requests import HTTPConnection

from spielkiste.core.errors import NotFound, TooMany
from spielkiste.play.rates import Buckets
from spielkiste.play.tables.live import LiveTable
from spielkiste.server.context import box_of
from spielkiste.store.players import Player

MISSES_A_MINUTE = 120


def new_misses() -> Buckets:
    return Buckets(MISSES_A_MINUTE / 60, burst=MISSES_A_MINUTE)


async def find_table(connection: HTTPConnection, code: str, player: Player | None) -> LiveTable:
    misses: Buckets = connection.app.state.table_misses
    address = connection.client.host if connection.client else ""
    is_barred = misses.is_empty(address)
    try:
        live = await box_of(connection).tables.find(code)
    except NotFound:
        if misses.take(address):
            raise
    else:
        # One guesser in a class must not end the games of the others behind that address.
        if not is_barred or (player and live.table.seats_of(player.id)):
            return live
    raise TooMany("tables.too_many_guesses")
