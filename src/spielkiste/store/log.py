"""The move log. Its key settles every race: of two entries with one number, one is refused."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from spielkiste.core.errors import Conflict
from spielkiste.store.engine import encode_json, execute_plainly
from spielkiste.store.schema.box import log_entries

_INSERT = "INSERT INTO log_entries (log_id, seq, entry, at) VALUES (?, ?, ?, ?)"
_SINCE = (
    select(log_entries.c.entry)
    .where(log_entries.c.log_id == bindparam("log_id"), log_entries.c.seq >= bindparam("seq"))
    .order_by(log_entries.c.seq)
)
_LINES = _SINCE.with_only_columns(log_entries)


class Line(NamedTuple):
    log_id: str
    #: The number of entries before this one.
    seq: int
    entry: Any
    at: float


def append(connection: Connection, log_id: str, seq: int, entry: Any, now: float) -> None:
    """`seq` is the number of entries before this one."""
    append_all(connection, [Line(log_id, seq, entry, now)])


def append_all(connection: Connection, lines: Sequence[Line]) -> None:
    rows = [(name, seq, encode_json(entry), at) for name, seq, entry, at in lines]
    try:
        execute_plainly(connection, _INSERT, rows)
    except IntegrityError:
        raise Conflict("store.stale", seq=lines[0].seq) from None


def lines(connection: Connection, log_id: str, seq: int = 0) -> list[Line]:
    return [Line(*row) for row in connection.execute(_LINES, {"log_id": log_id, "seq": seq})]


def since(connection: Connection, log_id: str, seq: int = 0) -> list[Any]:
    return list(connection.scalars(_SINCE, {"log_id": log_id, "seq": seq}))
