"""What all commands share: `--lang`, `--json`, reading files, and output."""

import json
import locale
import os
import sys
from contextvars import ContextVar
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spielkiste.core.errors import BadInput, TooLarge
from spielkiste.core.messages import Language, Message, pick_language

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

PLAIN_NO = 1
BAD_INPUT = 2

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


class LanguageChoice(StrEnum):
    de = "de"
    en = "en"
    fr = "fr"


def _choose(choice: LanguageChoice | None) -> LanguageChoice | None:
    if choice:
        _chosen.set(pick_language([choice]))
    return choice


#: Declare `lang: Lang = None` on a command; `language()`, `say` and errors then follow it.
Lang = Annotated[
    LanguageChoice | None,
    typer.Option("--lang", callback=_choose, is_eager=True, help="Default: the locale's."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
File = Annotated[str, typer.Argument(metavar="FILE", help="A file, or - for standard input.")]
Seconds = Annotated[float, typer.Option("--time", min=0, help="Seconds for each problem.")]
Threads = Annotated[int, typer.Option("--threads", help="Threads to search with.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same result.")]


def language() -> Language:
    if chosen := _chosen.get():
        return chosen
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return pick_language([value])
    # Windows names its locales like "German_Germany".
    name = (locale.getlocale()[0] or "").replace("German", "de").replace("French", "fr")
    return pick_language([name])


def say(code: str, /, **params: Any) -> str:
    return Message(code, **params).text(language())


def read_file(path: str, limit: int) -> bytes:
    """The file's bytes; past `limit` it is refused without being read to the end."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadInput("cli.unreadable", path=path, cause=error.strerror) from None
    if len(data) > limit:
        raise TooLarge("cli.file_too_large", path=path, megabytes=round(limit / 2**20, 1))
    return data


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def console() -> "Console":
    """A console that prints users' text as it is; style with `rich.text.Text`."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def progress_bar(*, hidden: bool = False) -> "Progress":
    """A bar on standard error that shows only on a terminal, and is gone afterwards."""
    from rich.console import Console
    from rich.progress import Progress

    return Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=hidden or not sys.stderr.isatty(),
    )
