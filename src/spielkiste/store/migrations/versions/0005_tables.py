"""Tables for several players."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "game_tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("to_move", sa.Text),
        sa.Column("due_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index(None, "game_tables", ["due_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.create_index("ix_game_tables_listed_status", "game_tables", ["listed", "status"])
    op.create_table(
        "table_seats",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("game_tables.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), index=True
        ),
        sa.Column("label", sa.Text),
        sa.Column("has_left", sa.Boolean, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("details", sa.JSON),
    )
    op.create_table(
        "outages",
        sa.Column("began_at", sa.Double, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
