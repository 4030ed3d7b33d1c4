"""Mosaik's symbol sets, and names on its high scores."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def owned_by(column: str, table: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(column, sa.Text, key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "mosaik_symbol_sets",
        sa.Column("id", sa.Text, primary_key=True),
        owned_by("player_id", "players"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("images", sa.JSON, nullable=False),
        sa.Index("ix_mosaik_symbol_sets_player_id", "player_id"),
    )
    op.create_table(
        "mosaik_signatures",
        owned_by("attempt_id", "attempts"),
        owned_by("player_id", "players"),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("attempt_id"),
    )
