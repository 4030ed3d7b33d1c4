"""The entry point: puts the commands together and turns errors into exit statuses."""

import importlib
import io
import sys

import typer

from spielkiste.cli.common import BAD_INPUT, language
from spielkiste.core.discovery import module_names
from spielkiste.core.errors import SpielkisteError

_GAMES = "spielkiste.cli.games"


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has arrows and umlauts
    try:
        _assemble(sys.argv[1:])(prog_name="spielkiste")
    except SpielkisteError as error:
        print(error.text(language()), file=sys.stderr)
        sys.exit(BAD_INPUT)


def _assemble(arguments: list[str]) -> typer.Typer:
    from spielkiste.cli.box import app

    # A game's command starts without the other games; only the help needs them all.
    games = module_names(_GAMES)
    named = [name for name in games if name in arguments]
    for name in named or (games if "--help" in arguments else []):
        app.add_typer(importlib.import_module(f"{_GAMES}.{name}").app, name=name)
    return app
