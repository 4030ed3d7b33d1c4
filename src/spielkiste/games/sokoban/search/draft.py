"""A level in the making, as sets of squares."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from spielkiste.games.sokoban.search.core import Square


@dataclass(frozen=True)
class Draft:
    """Squares count from 1, which leaves room for the outer wall."""

    floor: frozenset[Square]
    goals: frozenset[Square]
    boxes: frozenset[Square]
    pusher: Square

    @staticmethod
    def room(floor: frozenset[Square], goals: frozenset[Square]) -> "Draft | None":
        """The floor that hangs together with the goals, solved; None if there is no such room."""
        floor = connected(floor | goals, min(goals))
        return Draft(floor, goals, goals, min(floor - goals)) if goals < floor else None

    def walled(self, square: Square) -> "Draft | None":
        """With a wall in place of a free square, or of a goal with its box."""
        if (square in self.goals) != (square in self.boxes) or self.boxes == {square}:
            return None
        floor, pusher = self.floor - {square}, self.pusher
        if square == pusher:
            pusher = next((s for s in beside(square) if s in floor - self.boxes), pusher)
        floor = connected(floor, pusher)
        goals, boxes = self.goals - {square}, self.boxes - {square}
        if square == pusher or not goals | boxes <= floor:
            return None
        return replace(self, floor=floor, goals=goals, boxes=boxes, pusher=pusher)

    def solid_rows(self) -> list[str]:
        height, width = (max(square[axis] for square in self.floor) + 2 for axis in (0, 1))
        return ["".join(self._sign((y, x)) for x in range(width)) for y in range(height)]

    def rows(self) -> tuple[str, ...]:
        """As levels are drawn: outside, only the walls that touch the floor."""
        solid = self.solid_rows()
        frame = frozenset(product(range(-1, len(solid) + 1), range(-1, len(solid[0]) + 1)))
        near = {(y + dy, x + dx) for y, x in self.floor for dy, dx in product((-1, 0, 1), repeat=2)}
        outside = connected(frame - near, (-1, -1))
        return tuple(
            "".join(" " if (y, x) in outside else sign for x, sign in enumerate(row))
            for y, row in enumerate(solid)
        )

    def _sign(self, square: Square) -> str:
        if square not in self.floor:
            return "#"
        signs = "@+" if square == self.pusher else "$*" if square in self.boxes else " ."
        return signs[square in self.goals]


def random_room(rng: random.Random, squares: list[Square], boxes: int) -> Draft:
    while True:
        floor = frozenset(square for square in squares if rng.random() < 0.7)
        room = Draft.room(floor, frozenset(rng.sample(squares, boxes)))
        if room and len(room.floor) > len(squares) / 2:
            return room


def altered(rng: random.Random, room: Draft, squares: list[Square]) -> Draft | None:
    """With a goal moved, or a square or two changed between wall and floor."""
    others = [square for square in squares if square not in room.goals]
    if rng.random() < 0.4:
        return Draft.room(
            room.floor, room.goals ^ {rng.choice(sorted(room.goals)), rng.choice(others)}
        )
    return Draft.room(room.floor ^ set(rng.sample(others, rng.randint(1, 2))), room.goals)


def beside(square: Square) -> Iterator[Square]:
    y, x = square
    yield from ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))


def connected(area: frozenset[Square], start: Square) -> frozenset[Square]:
    found, queue = {start}, [start]
    for square in queue:
        fresh = [s for s in beside(square) if s in area and s not in found]
        found.update(fresh)
        queue += fresh
    return frozenset(found)
