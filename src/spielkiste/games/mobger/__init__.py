"""MobGer: which arrow was clicked? Rules, dealing, game files and a solver."""

from spielkiste.core.search import Budget
from spielkiste.games.mobger.board import Arrow, Board, Direction, Game, Wall
from spielkiste.games.mobger.generator import deal
from spielkiste.games.mobger.reader import GameFile, read
from spielkiste.games.mobger.rules import play
from spielkiste.games.mobger.search import Answer, solve
from spielkiste.games.mobger.writer import write

__all__ = [
    "Answer",
    "Arrow",
    "Board",
    "Budget",
    "Direction",
    "Game",
    "GameFile",
    "Wall",
    "deal",
    "play",
    "read",
    "solve",
    "write",
]
