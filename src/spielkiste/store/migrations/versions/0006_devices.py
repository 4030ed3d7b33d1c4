"""One-time links to another device."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "device_links",
        sa.Column("player_id", sa.Text, player, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.UniqueConstraint("digest", name="uq_device_links_digest"),
    )
