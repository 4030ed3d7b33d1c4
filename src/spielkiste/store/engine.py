"""Connections to SQLite or PostgreSQL, set up so that a commit is durable."""

import functools
import json
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from spielkiste.core.errors import BadInput

READERS = 4


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def open_engine(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadInput("store.bad_url") from None
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput("store.bad_url")
    engine = create_engine(
        url,
        pool_size=READERS + 1,
        hide_parameters=True,
        json_serializer=functools.partial(json.dumps, separators=(",", ":")),
    )
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves out reads and DDL
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads first cannot wait for the write lock later.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
