"""What the browser sends and sees, and what an attempt stores."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from spielkiste.core.search import Status
from spielkiste.core.wire import Wire
from spielkiste.games.mobger.board import Direction, Wall

#: Column, row and direction. In a list of poses, arrow n is at index n - 1.
Pose = tuple[int, int, Direction]


class MobgerOptions(Wire):
    """The settings for a deal. A `sequence` is the answer, and replaces `clicks`."""

    width: StrictInt = 5
    height: StrictInt = 4
    fill: StrictInt = 60
    wall: Wall = Wall.REFLECT
    clicks: StrictInt = 1
    sequence: list[StrictInt] = Field(default_factory=list, max_length=6)


class Setup(Wire):
    """Stored for good, and never sent: it holds the solution."""

    width: int
    height: int
    wall: Wall
    fill: int
    clicks: int
    start: list[Pose]
    target: list[Pose]
    solution: list[int] | None
    search: Status
    face_seed: int


class Click(Wire):
    type: Literal["click"]
    n: StrictInt


class Command(Wire):
    """`reset` goes back to the start; `reveal` shows the next click and leaves its mark."""

    type: Literal["reset", "reveal"]


MobgerMove = Annotated[Click | Command, Field(discriminator="type")]


class Flight(Wire):
    """One arrow's move: where it stood, each cell it glided over, and where it landed."""

    n: int
    path: list[Pose]


class Round(Wire):
    """The event of a click. The clicked arrow flies first."""

    flights: list[Flight]


class MobgerView(Wire):
    width: int
    height: int
    wall: Wall
    fill: int
    #: The length of the sequence that is sought.
    sought: int
    arrows: list[Pose]
    target: list[Pose]
    face_seed: int
    #: Unless `solved`, no solution is known, and `step` and `mistakes` are null.
    search: Status
    clicks: int
    mistakes: int | None
    #: How far along the solution this position is; null when it is off it.
    step: int | None
    #: The arrow to click next, once it has been asked for.
    revealed: int | None
    cheated: bool
    won: bool


class Replay(Wire):
    rounds: list[Round]


class ShareLink(Wire):
    code: Annotated[str, Field(max_length=4000)]


class Imported(Wire):
    """The new attempt, the report on its file, and the file's two preferences."""

    id: str
    notices: list[str]
    show_path_hint: bool
    show_faces: bool
