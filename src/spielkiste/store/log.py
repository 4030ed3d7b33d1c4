"""The move log. Its key settles every race: of two entries with one number, one is refused."""

from typing import Any

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from spielkiste.core.errors import Conflict
from spielkiste.store.schema.box import log_entries

_INSERT = log_entries.insert()
_SINCE = (
    select(log_entries.c.entry)
    .where(log_entries.c.log_id == bindparam("log_id"), log_entries.c.seq >= bindparam("seq"))
    .order_by(log_entries.c.seq)
)


def append(connection: Connection, log_id: str, seq: int, entry: Any, now: float) -> None:
    """`seq` is the number of entries before this one."""
    try:
        connection.execute(_INSERT, {"log_id": log_id, "seq": seq, "entry": entry, "at": now})
    except IntegrityError:
        raise Conflict("store.stale", seq=seq) from None


def since(connection: Connection, log_id: str, seq: int = 0) -> list[Any]:
    return list(connection.scalars(_SINCE, {"log_id": log_id, "seq": seq}))
