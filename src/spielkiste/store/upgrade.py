"""Brings a database to this release's schema, all at once or not at all."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from spielkiste.core.errors import Unavailable

MIGRATIONS = Path(__file__).parent / "migrations"


def known_revisions() -> list[str]:
    return sorted(file.name.split("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def stored_revision(connection: Connection) -> str | None:
    """Refuses a database from a newer release."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in known_revisions():
        raise Unavailable("store.newer_release", found=revision, known=known_revisions()[-1])
    return revision


def upgrade(connection: Connection) -> None:
    if stored_revision(connection) == known_revisions()[-1]:
        return
    # Importing Alembic would slow every ordinary start.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
