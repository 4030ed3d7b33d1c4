"""Attempts at puzzles: their set-ups and results."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, select

from spielkiste.core.puzzle import Result
from spielkiste.store import log
from spielkiste.store.schema.box import attempts


@dataclass(frozen=True, slots=True)
class AttemptRecord:
    id: str
    player_id: str
    game: str
    setup: Any
    daily: str | None


@dataclass(frozen=True, slots=True)
class AttemptLine:
    id: str
    game: str
    finished: bool
    daily: str | None
    played_at: float


def add(connection: Connection, record: AttemptRecord, now: float) -> None:
    connection.execute(attempts.insert(), {**asdict(record), "created_at": now, "played_at": now})


def get(connection: Connection, attempt_id: str) -> AttemptRecord | None:
    c = attempts.c
    query = select(c.id, c.player_id, c.game, c.setup, c.daily).where(c.id == attempt_id)
    row = connection.execute(query).first()
    return AttemptRecord(*row) if row else None


def add_entry(
    connection: Connection, attempt_id: str, seq: int, entry: Any, now: float, result: Result | None
) -> None:
    log.append(connection, attempt_id, seq, entry, now)
    change = attempts.update().where(attempts.c.id == attempt_id)
    connection.execute(change.values(played_at=now))
    if result:
        first_result = change.where(attempts.c.finished_at.is_(None))
        connection.execute(first_result.values(finished_at=now, **asdict(result)))


def latest(
    connection: Connection, player_id: str, game: str | None, most: int
) -> list[AttemptLine]:
    c = attempts.c
    query = select(c.id, c.game, c.finished_at.is_not(None), c.daily, c.played_at)
    query = query.where(c.player_id == player_id).order_by(c.played_at.desc()).limit(most)
    if game:
        query = query.where(c.game == game)
    return [AttemptLine(*row) for row in connection.execute(query)]
