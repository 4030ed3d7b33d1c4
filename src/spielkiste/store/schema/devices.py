"""One-time links that take a player to another device. A player has one at most."""

from sqlalchemy import Column, Double, ForeignKey, Table, Text

from spielkiste.store.schema import metadata
from spielkiste.store.schema.box import players

device_links = Table(
    "device_links",
    metadata,
    Column("player_id", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
)
