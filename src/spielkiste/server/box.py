"""Everything that one running box holds."""

import asyncio
from dataclasses import dataclass, field

from spielkiste.play.attempts import Attempts
from spielkiste.play.players import Players, new_id
from spielkiste.play.tables.broker import open_broker
from spielkiste.play.tables.node import TableLimits
from spielkiste.play.tables.service import Tables
from spielkiste.play.workers import Workers
from spielkiste.server.settings import Mode, Settings
from spielkiste.store import facts
from spielkiste.store.database import Database
from spielkiste.store.engine import sqlite_url

DATABASE_FILE = "spielkiste.sqlite"


def open_database(settings: Settings) -> Database:
    return Database(settings.database or sqlite_url(settings.data / DATABASE_FILE))


@dataclass(frozen=True)
class Box:
    #: The same on every node of a site, and different for every other box.
    id: str
    mode: Mode
    settings: Settings
    database: Database
    workers: Workers
    players: Players
    attempts: Attempts
    tables: Tables
    #: Setting it ends the program.
    quit: asyncio.Event = field(default_factory=asyncio.Event)

    @classmethod
    async def open(cls, settings: Settings, mode: Mode) -> "Box":
        database = open_database(settings)
        box_id = await database.write(facts.put_first, "box_id", new_id())
        workers = Workers(settings.workers)
        attempts = Attempts(database, workers)
        limits = TableLimits(
            settings.max_open_tables, settings.table_idle_seconds, settings.reconnect_seconds
        )
        tables = Tables(database, workers, await open_broker(settings.broker, box_id), limits)
        await tables.start()
        return cls(box_id, mode, settings, database, workers, Players(database), attempts, tables)

    async def close(self) -> None:
        await self.tables.close()
        await self.workers.close()
        await self.database.close()
