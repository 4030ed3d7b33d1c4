"""Writes game files."""

import json
from typing import Any

from spielkiste.games.mobger.board import Board, Game

FORMAT = "mobger.arrows"
VERSION = "1.1"


def arrow_entries(board: Board) -> list[dict[str, Any]]:
    return [{"n": n, "x": x, "y": y, "dir": str(d)} for n, (x, y, d) in enumerate(board.arrows, 1)]


def write(game: Game, *, solution: bool = True) -> str:
    """The game file, one arrow a line. With `solution=False` it gives nothing away."""
    settings = {
        "width": game.start.width,
        "height": game.start.height,
        "fillRatio": game.fill / 100,
        "wallMode": str(game.start.wall),
        "clickCount": game.clicks,
        "showPathHint": game.show_path_hint,
        "showFaces": game.show_faces,
    }
    members = {
        "format": json.dumps(FORMAT),
        "version": json.dumps(VERSION),
        "settings": json.dumps(settings, indent=2).replace("\n", "\n  "),
        "start": _board(game.start),
        "target": _board(game.target),
    }
    # A search can find an answer longer than the format allows.
    if solution and game.solution and len(game.solution) == game.clicks:
        members["solution"] = json.dumps(game.solution)
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in members.items()) + "\n}\n"


def _board(board: Board) -> str:
    lines = ",\n".join(f"      {json.dumps(entry)}" for entry in arrow_entries(board))
    return f'{{\n    "arrows": [\n{lines}\n    ]\n  }}'
