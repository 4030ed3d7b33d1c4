"""Sokoban's collections, solutions, records and positions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def player_id(ondelete: str = "CASCADE", *, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("players.id", ondelete=ondelete)
    return sa.Column("player_id", sa.Text, key, primary_key=primary_key)


def board(*, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("sokoban_boards.key")
    return sa.Column("board", sa.Text, key, primary_key=primary_key, nullable=False)


def index(table: str, *columns: str) -> None:
    op.create_index(f"ix_sokoban_{table}_{'_'.join(columns)}", f"sokoban_{table}", list(columns))


def upgrade() -> None:
    op.create_table(
        "sokoban_boards",
        sa.Column("key", sa.Text, primary_key=True),
        *required(sa.Text, "rows"),
        *required(sa.Integer, "plays", "solves"),
        sa.Column("search_after", sa.Double),
        *required(sa.Boolean, "impossible"),
    )
    index("boards", "search_after")
    op.create_table(
        "sokoban_collections",
        sa.Column("id", sa.Text, primary_key=True),
        *required(sa.Text, "kind", "title", "author", "comment"),
        *required(sa.Boolean, "listed"),
        *required(sa.Integer, "size"),
        *required(sa.Text, "digest"),
        player_id(),
        *required(sa.Double, "created_at"),
    )
    index("collections", "player_id")
    collection = sa.ForeignKey("sokoban_collections.id", ondelete="CASCADE")
    op.create_table(
        "sokoban_levels",
        sa.Column("collection_id", sa.Text, collection, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        board(),
        *required(sa.Text, "title", "author", "comment", "rows"),
    )
    index("levels", "board", "collection_id")
    op.create_table(
        "sokoban_solutions",
        sa.Column("id", sa.Integer, primary_key=True),
        board(),
        player_id(),
        *required(sa.Text, "origin", "source"),
        *required(sa.Integer, "moves", "pushes"),
        *required(sa.Double, "at"),
        *required(sa.Text, "lurd"),
    )
    index("solutions", "board", "origin", "moves")
    index("solutions", "player_id", "board")
    op.create_table(
        "sokoban_records",
        board(primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        player_id("SET NULL"),
        *required(sa.Integer, "moves", "pushes"),
        sa.Column("improved_at", sa.Double),
        sqlite_with_rowid=False,
    )
    index("records", "improved_at")
    index("records", "kind", "player_id", "board")
    index("records", "player_id")
    op.create_table(
        "sokoban_holders",
        player_id(primary_key=True),
        board(primary_key=True),
        sqlite_with_rowid=False,
    )
    index("holders", "board")
    op.create_table(
        "sokoban_positions",
        player_id(primary_key=True),
        board(primary_key=True),
        sa.Column("slot", sa.Text, primary_key=True),
        *required(sa.Text, "collection_id", "lurd"),
        *required(sa.Integer, "made"),
        *required(sa.Boolean, "assisted"),
        *required(sa.Double, "at"),
    )
    index("positions", "player_id", "at")
