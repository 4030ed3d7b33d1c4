"""The puzzle of each day and game. Attempts at it name the day in their column `daily`."""

from sqlalchemy import JSON, Column, Table, Text

from spielkiste.store.schema import metadata

daily_setups = Table(
    "daily_setups",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("setup", JSON, nullable=False),
)
