"""What programs may rely on. `python -m tests.project.surface` adds today's to released.txt."""

import importlib
import inspect
import tempfile
from pathlib import Path

import typer.main

from spielkiste.cli.main import _assemble
from spielkiste.core.discovery import module_names
from tests.boxes import RunningBox

RELEASED = Path(__file__).with_name("released.txt")


def python_names():
    games = [f"spielkiste.games.{name}" for name in module_names("spielkiste.games")]
    for module in map(importlib.import_module, ["spielkiste", *games]):
        for name in module.__all__:
            yield f"python {module.__name__}.{name}"
            value = getattr(module, name)
            if inspect.isfunction(value) or hasattr(value, "__match_args__"):
                for index, parameter in enumerate(inspect.signature(value).parameters.values()):
                    place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else index
                    yield f"python {module.__name__}.{name}({place}: {parameter.name})"


def flags(command=None, path="spielkiste"):
    command = command or typer.main.get_command(_assemble(["--help"]))
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"command {path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, below in getattr(command, "commands", {}).items():
        yield from flags(below, f"{path} {name}")


def routes(box):
    for path, methods in box.client().get("/api/openapi.json").json()["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods)


def surface(box):
    return {*python_names(), *flags(), *routes(box)}


def released():
    return set(RELEASED.read_text().splitlines())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        running = RunningBox(Path(folder, "data")).start()
        try:
            RELEASED.write_text(
                "".join(f"{line}\n" for line in sorted(released() | surface(running)))
            )
        finally:
            running.close()
