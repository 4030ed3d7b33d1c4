"""What a Ludo table takes and shows. Lists of four go by seat, clockwise from the Luftwaffe."""

from typing import Annotated

from pydantic import Field, StrictBool

from spielkiste.core.wire import Wire
from spielkiste.games.ludo.events import Event
from spielkiste.games.ludo.state import Card, Phase


class Options(Wire):
    three_tries: StrictBool = False
    auto_move: StrictBool = False


class Happening(Wire):
    event: Annotated[Event, Field(discriminator="kind")]


class Statistics(Wire):
    seat: int
    captures: int
    captured: int
    sixes: int
    cards: int
    distance: int
    #: How often each of 1 to 6 was rolled.
    dice: tuple[int, ...]


class LudoView(Wire):
    #: Each piece's steps from its own start: -1 is waiting, 40 to 43 the home.
    pieces: tuple[tuple[int, ...], ...]
    shields: tuple[int | None, ...]
    turn: int
    phase: Phase
    opening: tuple[int | None, ...]
    die: int | None
    steps: int
    turbo: bool
    tries: int
    #: Where each piece of the seat to move would land, if it may move.
    targets: tuple[int | None, ...]
    finished: tuple[int, ...]
    left: tuple[int, ...]
    #: The viewer's own cards.
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discard_size: int
    #: From first place to last, once the game is over.
    results: tuple[Statistics, ...]
