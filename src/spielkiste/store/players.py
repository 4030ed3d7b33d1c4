"""Players and the digests of their tokens."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from spielkiste.core.errors import Conflict
from spielkiste.store.schema.box import players, tokens


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str | None
    is_owner: bool


_BY_TOKEN = (
    select(players.c.id, players.c.name, players.c.is_owner)
    .join(tokens)
    .where(tokens.c.digest == bindparam("digest"))
)


def add(connection: Connection, player_id: str, now: float) -> None:
    connection.execute(players.insert(), {"id": player_id, "is_owner": False, "created_at": now})


def add_token(connection: Connection, player_id: str, digest: str, now: float) -> None:
    connection.execute(
        tokens.insert(), {"digest": digest, "player_id": player_id, "created_at": now}
    )


def by_token(connection: Connection, digest: str) -> Player | None:
    row = connection.execute(_BY_TOKEN, {"digest": digest}).first()
    return Player(*row) if row else None


def rename(connection: Connection, player_id: str, name: str, key: str) -> None:
    change = players.update().where(players.c.id == player_id).values(name=name, name_key=key)
    try:
        connection.execute(change)
    except IntegrityError:
        raise Conflict("players.name_taken", name=name) from None


def make_owner(connection: Connection, player_id: str) -> None:
    connection.execute(players.update().where(players.c.id == player_id).values(is_owner=True))
