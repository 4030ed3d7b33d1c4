"""The options that say which box a command means."""

from pathlib import Path
from typing import Annotated

import typer

Port = Annotated[int | None, typer.Option(help="Default: 8642; 0 takes any free port.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for all that is saved.")]
Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Default: spielkiste.toml in the data folder."),
]
DatabaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="Default: SQLite in the data folder.")
]
