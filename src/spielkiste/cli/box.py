"""The commands that start a box."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
