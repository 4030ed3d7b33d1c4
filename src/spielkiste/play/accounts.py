"""What happens to a player as a whole: another device, an export, the end."""

import json
import logging
import time

from sqlalchemy import Connection

from spielkiste import __version__
from spielkiste.core.errors import NotFound
from spielkiste.play.names import name_key
from spielkiste.play.players import digest, new_secret
from spielkiste.store import belongings, devices, players
from spielkiste.store.database import Database
from spielkiste.store.players import Player

LINK_SECONDS = 15 * 60
PAGE_LENGTH = 50

_log = logging.getLogger(__name__)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, player_id: str) -> Player:
        if player := await self._database.read(players.by_id, player_id):
            return player
        raise NotFound("players.unknown")

    async def search(self, typed: str, offset: int) -> tuple[list[tuple[Player, float]], int]:
        return await self._database.read(players.search, name_key(typed), offset, PAGE_LENGTH)

    async def new_link(self, player: Player) -> str:
        """The link's secret. It replaces any earlier one."""
        secret, end = new_secret(), time.time() + LINK_SECONDS
        await self._database.write(devices.put_link, player.id, digest(secret), end)
        return secret

    async def holder_of_link(self, secret: str) -> Player:
        return await self._holder(
            await self._database.read(devices.holder_of_link, digest(secret), time.time())
        )

    async def use_link(self, secret: str) -> tuple[Player, str]:
        """The link's player, and a token for the new device."""
        token, now = new_secret(), time.time()

        def use(connection: Connection) -> str | None:
            if player_id := devices.use_link(connection, digest(secret), now):
                players.add_token(connection, player_id, digest(token), now)
            return player_id

        return await self._holder(await self._database.write(use)), token

    async def count_devices(self, player: Player) -> int:
        return await self._database.read(devices.count, player.id)

    async def keep_only(self, player: Player, token: str) -> None:
        await self._database.write(devices.keep_only, player.id, digest(token))

    async def export(self, player: Player) -> str:
        def as_json(connection: Connection) -> str:
            head = {"format": "spielkiste-player", "version": __version__, "at": time.time()}
            return json.dumps(head | {"tables": belongings.export(connection, player.id)})

        return await self._database.read(as_json)

    async def remove(self, player: Player, by: Player) -> None:
        await self._database.write(belongings.remove, player.id)
        _log.info("Player %s was removed by %s", player.id, by.id)

    async def _holder(self, player_id: str | None) -> Player:
        if player_id is None:
            raise NotFound("players.link_used_up")
        return await self.get(player_id)
