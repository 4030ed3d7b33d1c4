"""Reads a game file whole, or refuses it with everything that is wrong with it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from typing import Any, TypeVar

from spielkiste.core.errors import BadInput, TooLarge
from spielkiste.core.messages import Message
from spielkiste.core.text import decode
from spielkiste.games.mobger.board import (
    CLICK_COUNTS,
    FILL_PERCENTS,
    SIDES,
    Arrow,
    Board,
    Direction,
    Game,
    Wall,
)
from spielkiste.games.mobger.rules import play
from spielkiste.games.mobger.syntax import parse_object, printable, quoted
from spielkiste.games.mobger.writer import FORMAT, VERSION

MAX_FILE_BYTES = 1024 * 1024

_MAX_ARROWS = SIDES[-1] ** 2
_MAX_PROBLEMS = 12
_TOP_KEYS = ("format", "version", "settings", "start", "target", "solution")
_SETTINGS = ("width", "height", "wallMode", "clickCount", "fillRatio", "showPathHint", "showFaces")
_ARROW_KEYS = ("n", "x", "y", "dir")

_Choice = TypeVar("_Choice", bound=StrEnum)


@dataclass(frozen=True, slots=True)
class GameFile:
    """A file that loaded: its game, its version, the keys passed over, and all remarks."""

    game: Game
    version: str
    unknown: tuple[str, ...]
    notices: tuple[Message, ...]


def read(data: bytes | str) -> GameFile:
    """Reads a game file. Raises `BadInput` unless all of it is sound."""
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("mobger.too_large")
    reader = _Reader()
    version, game = None, None
    try:
        document = parse_object(decode(data), {*_TOP_KEYS, *_SETTINGS, *_ARROW_KEYS, "arrows"})
    except BadInput as error:
        reader.problems.append(error.message)
    else:
        version = reader.version(document)
        game = reader.game(document)
    if game is None or version is None:
        raise reader.refusal(version)
    if reader.unknown:
        reader.notices.insert(0, Message("mobger.unknown", paths=reader.unknown))
    return GameFile(game, version, tuple(reader.unknown), tuple(reader.notices))


class _Reader:
    """Walks a document to its end, collecting every fault. A faulty part reads as None."""

    def __init__(self) -> None:
        self.missing: list[str] = []
        self.unknown: list[str] = []
        self.problems: list[Message] = []
        self.notices: list[Message] = []
        self._wrong_case: list[str] = []

    def refusal(self, version: str | None) -> BadInput:
        lines = [
            Message("mobger.file_version", version=version or "?"),
            Message("mobger.current_version", version=VERSION),
        ]
        if self.missing:
            lines.append(Message("mobger.missing", paths=self.missing))
        lines += self.problems[:_MAX_PROBLEMS]
        if len(self.problems) > _MAX_PROBLEMS:
            lines.append(Message("mobger.more", count=len(self.problems) - _MAX_PROBLEMS))
        if self.unknown:
            lines.append(Message("mobger.unknown", paths=self.unknown))
        report = reduce(lambda head, line: Message("mobger.lines", head=head, line=line), lines)
        return BadInput("mobger.refused", report=report)

    def version(self, document: dict[str, Any]) -> str | None:
        value = document.get("version")
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            return printable(str(value))
        self._reject("version", value, "mobger.not_text")
        return None

    def game(self, document: dict[str, Any]) -> Game | None:
        if document.get("format") != FORMAT:
            self._reject("format", document.get("format"), "mobger.choice", choices=FORMAT)
        self._object("", document, _TOP_KEYS)
        given = document.get("settings")
        settings = self._object("settings", {} if given is None else given, _SETTINGS) or {}
        width = self._whole("settings.width", settings.get("width"), SIDES)
        height = self._whole("settings.height", settings.get("height"), SIDES)
        wall = self._choice("settings.wallMode", settings.get("wallMode"), Wall)
        clicks = self._whole("settings.clickCount", settings.get("clickCount"), CLICK_COUNTS)
        fill = self._fill(settings.get("fillRatio"))
        hint = self._switch("settings.showPathHint", settings.get("showPathHint"), default=False)
        faces = self._switch("settings.showFaces", settings.get("showFaces"), default=True)

        size = range(width or SIDES[-1]), range(height or SIDES[-1])
        start = self._arrows("start", document.get("start"), *size)
        target, solution = None, None
        if document.get("target") is not None:
            target = self._arrows("target", document["target"], *size)
        if document.get("solution") is not None:
            solution = self._solution(document["solution"], clicks, len(start) if start else None)
        elif document.get("target") is None:
            self.missing.append("target/solution")
        if start and target and len(start) != len(target):
            self._problem("mobger.arrow_counts", start=len(start), target=len(target))
        if self.missing or self.problems or not (width and height and wall and clicks and start):
            return None

        board = Board(width, height, wall, start)
        goal = play(board, solution) if solution else Board(width, height, wall, target or ())
        if target and target != goal.arrows:
            n = next(i for i, arrow in enumerate(target, 1) if arrow != goal.arrows[i - 1])
            reached, wanted = (f"({x},{y}) {d}" for x, y, d in (goal.arrows[n - 1], target[n - 1]))
            self._problem("mobger.disagree", n=n, reached=reached, wanted=wanted)
            return None
        if self._wrong_case:
            self.notices.append(Message("mobger.wrong_case", paths=self._wrong_case))
        if goal == board:
            self.notices.append(Message("mobger.target_is_start"))
        return Game(board, goal, clicks, solution, fill, hint, faces)

    def _problem(self, code: str, **params: Any) -> None:
        self.problems.append(Message(code, **params))

    def _reject(self, path: str, value: object, code: str, **params: Any) -> None:
        if value is None:
            self.missing.append(path)
        else:
            self._problem(code, path=path, value=quoted(value), **params)

    def _object(self, path: str, value: object, keys: tuple[str, ...]) -> dict[str, Any] | None:
        if not isinstance(value, dict):
            self._reject(path, value, "mobger.not_object")
            return None
        prefix = f"{path}." if path else ""
        self.unknown += [prefix + printable(key) for key in value if key not in keys]
        return value

    def _list(self, path: str, value: object, lengths: range) -> list[Any] | None:
        if not isinstance(value, list):
            self._reject(path, value, "mobger.not_list")
        elif len(value) not in lengths:
            self._problem("mobger.list_length", path=path, count=len(value), high=lengths[-1])
        else:
            return value
        return None

    def _whole(self, path: str, value: object, allowed: range, code: str = "range") -> int | None:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool):
            self._reject(path, value, "mobger.boolean")
        elif isinstance(value, float):
            self._reject(path, value, "mobger.fraction")
        elif not isinstance(value, int):
            self._reject(path, value, "mobger.not_number")
        elif value not in allowed:
            self._reject(path, value, f"mobger.{code}", low=allowed[0], high=allowed[-1])
        else:
            return value
        return None

    def _choice(self, path: str, value: object, choices: type[_Choice]) -> _Choice | None:
        for choice in choices:
            if isinstance(value, str) and value.strip().lower() == choice.lower():
                if value.strip() != choice:
                    self._wrong_case.append(path)
                return choice
        self._reject(path, value, "mobger.choice", choices=", ".join(choices))
        return None

    def _switch(self, path: str, value: object, *, default: bool) -> bool:
        if isinstance(value, bool):
            return value
        if value is not None:
            self._reject(path, value, "mobger.choice", choices="true, false")
        return default

    def _fill(self, ratio: object) -> int:
        """The ratio only steers the next deal, so it is moved to the nearest one on offer."""
        if isinstance(ratio, int | float) and not isinstance(ratio, bool) and 0 <= ratio <= 1:
            return min(FILL_PERCENTS, key=lambda percent: abs(percent - ratio * 100))
        if ratio is not None:
            self._reject("settings.fillRatio", ratio, "mobger.not_ratio")
        return 60

    def _arrows(self, name: str, value: object, xs: range, ys: range) -> tuple[Arrow, ...] | None:
        board = self._object(name, {} if value is None else value, ("arrows",))
        if board is None:
            return None
        entries = self._list(f"{name}.arrows", board.get("arrows"), range(1, _MAX_ARROWS + 1)) or []
        arrows: dict[int, Arrow] = {}
        numbers: dict[int, str] = {}
        cells: dict[tuple[int, int], str] = {}
        for index, item in enumerate(entries):
            path = f"{name}.arrows[{index}]"
            entry = self._object(path, item, _ARROW_KEYS)
            if entry is None:
                continue
            n = self._whole(f"{path}.n", entry.get("n"), range(1, _MAX_ARROWS + 1))
            x = self._whole(f"{path}.x", entry.get("x"), xs, "outside")
            y = self._whole(f"{path}.y", entry.get("y"), ys, "outside")
            direction = self._choice(f"{path}.dir", entry.get("dir"), Direction)
            if n is not None and numbers.setdefault(n, path) != path:
                self._problem("mobger.doubled_number", path=path, n=n, other=numbers[n])
            if x is not None and y is not None:
                if cells.setdefault((x, y), path) != path:
                    self._problem("mobger.doubled_cell", path=path, x=x, y=y, other=cells[x, y])
                elif n and direction:
                    arrows[n] = Arrow(x, y, direction)
        gaps = [n for n in range(1, len(entries) + 1) if n not in numbers]
        if gaps and len(numbers) == len(entries):
            self._problem("mobger.gap", path=f"{name}.arrows", numbers=gaps)
        return None if len(arrows) < len(entries) else tuple(arrows[n] for n in sorted(arrows))

    def _solution(self, value: object, clicks: int | None, count: int | None) -> tuple[int, ...]:
        entries = self._list("solution", value, CLICK_COUNTS) or []
        if entries and clicks and len(entries) != clicks:
            self._problem("mobger.solution_length", count=len(entries), clicks=clicks)
        allowed = range(1, (count or _MAX_ARROWS) + 1)
        return tuple(self._whole(f"solution[{i}]", n, allowed) or 0 for i, n in enumerate(entries))
