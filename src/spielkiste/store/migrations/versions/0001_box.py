"""Players, tokens, attempts and the log."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def player_id() -> sa.Column[str]:
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text, key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "facts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("is_owner", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.UniqueConstraint("name_key", name="uq_players_name_key"),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        player_id(),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_tokens_player_id", "player_id"),
    )
    op.create_table(
        "log_entries",
        sa.Column("log_id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.Text, primary_key=True),
        player_id(),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("daily", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("won", sa.Boolean),
        sa.Column("score", sa.Integer),
        sa.Column("assisted", sa.Boolean),
        sa.Column("details", sa.JSON),
        sa.Index("ix_attempts_player_id_played_at", "player_id", "played_at"),
        sa.Index("ix_attempts_game_score", "game", "score"),
        sa.Index("ix_attempts_daily_game_player_id", "daily", "game", "player_id", unique=True),
    )
