"""Copies all rows from one database to another, whichever kind each is."""

from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Table,
    Text,
    cast,
    column,
    func,
    select,
    table,
)

from spielkiste.store.schema import whole_schema

_BATCH = 1000


def replace_rows(source: Connection, target: Connection) -> None:
    """Both must have today's schema."""
    tables = whole_schema().sorted_tables
    for one in reversed(tables):
        target.execute(one.delete())
    for one in tables:
        _copy(one, source, target)
        if (
            target.dialect.name == "postgresql"
            and (counted := one.autoincrement_column) is not None
        ):
            sequence = func.pg_get_serial_sequence(one.name, counted.name)
            following = func.coalesce(func.max(counted), 0) + 1
            target.execute(select(func.setval(sequence, following, False)))


def _copy(one: Table, source: Connection, target: Connection) -> None:
    # JSON travels as text: that is quicker, and keeps NULL apart from JSON's null.
    columns = (column(c.name, None if isinstance(c.type, JSON) else c.type) for c in one.columns)
    insert = table(one.name, *columns).insert()
    query = select(*map(_as_stored, one.columns)).execution_options(yield_per=_BATCH)
    for rows in source.execute(query).mappings().partitions():
        target.execute(insert, [dict(row) for row in rows])


def _as_stored(one: Column[Any]) -> ColumnElement[Any]:
    return cast(one, Text).label(one.name) if isinstance(one.type, JSON) else one
