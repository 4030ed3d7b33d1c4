"""An index of the tables and their seats. The truth is each table's log, named by its code."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, text

from spielkiste.store.schema import metadata
from spielkiste.store.schema.box import players

_IS_DUE = text("due_at IS NOT NULL")

game_tables = Table(
    "game_tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("to_move", Text),
    # When something next happens without a player: a timeout, a bot's move.
    Column("due_at", Double),
    Column("created_at", Double, nullable=False),
    Column("played_at", Double, nullable=False),
    Index(None, "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
    Index(None, "listed", "status"),
)

table_seats = Table(
    "table_seats",
    metadata,
    Column("code", ForeignKey(game_tables.c.code, ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", ForeignKey(players.c.id, ondelete="CASCADE"), index=True),
    # A bot's level, or a companion's name.
    Column("label", Text),
    Column("has_left", Boolean, nullable=False),
    Column("place", Integer),
    Column("details", JSON),
)

# Times in which no node could store a move.
outages = Table(
    "outages",
    metadata,
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double, nullable=False),
)
