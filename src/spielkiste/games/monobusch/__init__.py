"""Monobusch: a race through a garden of coloured bushes. Rules, gardens and Freewar's export."""

from spielkiste.games.monobusch.board import Garden, Move, Side
from spielkiste.games.monobusch.export import Game, read, write
from spielkiste.games.monobusch.gardens import GardenKind, plant
from spielkiste.games.monobusch.rules import Position, legal_moves, perft, play, start

__all__ = [
    "Game",
    "Garden",
    "GardenKind",
    "Move",
    "Position",
    "Side",
    "legal_moves",
    "perft",
    "plant",
    "play",
    "read",
    "start",
    "write",
]
