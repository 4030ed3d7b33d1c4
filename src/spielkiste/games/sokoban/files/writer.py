"""Writes .sok files."""

import re

from spielkiste.games.sokoban.files.collection import Collection, one_line
from spielkiste.games.sokoban.level import Level
from spielkiste.games.sokoban.rules import count_pushes

_WRAP = 70
_ENDS_COMMENT = re.compile(r"^(?=\s*comment([-_ ]?end\s*:?\s*$|\s*:))", re.I | re.M)


def write(collection: Collection) -> str:
    """The collection as a .sok file, with its solutions."""
    # The closing line keeps the header from being taken for the first level's title.
    header = _properties(Collection=collection.title, Author=collection.author)
    parts = ["\n".join([*header, *_comment(collection.comment, always=True)])]
    parts += [_level(level, number) for number, level in enumerate(collection.levels, 1)]
    return "\n\n".join(parts) + "\n"


def _level(level: Level, number: int) -> str:
    lines = [str(number), *(row or "-" for row in level.rows)]
    lines += _properties(Title=level.title, Author=level.author) + _comment(level.comment)
    for lurd in level.solutions:
        lines += ["", f"Solution {len(lurd)}/{count_pushes(lurd)}"]
        lines += [lurd[start : start + _WRAP] for start in range(0, len(lurd), _WRAP)]
    return "\n".join(lines)


def _properties(**values: str) -> list[str]:
    return [f"{key}: {one_line(value)}" for key, value in values.items() if value]


def _comment(text: str, *, always: bool = False) -> list[str]:
    lines = _ENDS_COMMENT.sub("; ", text).splitlines()
    return ["Comment:", *lines, "Comment-End:"] if text or always else []
