"""Tables at which every seat has a socket, and moves are chosen at random."""

import asyncio
import itertools
import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from sites import Site, sign_up

Headers = dict[str, str]

_numbers = itertools.count(1)


def new_players(site: Site, count: int) -> list[Headers]:
    names = [f"Player {next(_numbers)}" for _ in range(count)]
    with site.client() as client, ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda name: sign_up(client, name), names))


class Party:
    def __init__(self) -> None:
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._views: dict[ClientConnection, dict[str, Any]] = {}
        self._has_news = asyncio.Event()
        self._answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def open(self, site: Site, code: str, players: Sequence[Headers]) -> None:
        address = f"{site.url.replace('http', 'ws')}/api/tables/{code}/socket"
        for headers in players:
            socket = await connect(
                address,
                additional_headers=headers,
                proxy=None,
                ping_interval=None,
                open_timeout=120,
            )
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(socket)))
            await self._act(socket, type="sit")
            await self._act(socket, type="ready", ready=True)
        await self._act(self._sockets[0], type="start")
        await self._mover()

    async def move(self) -> float | None:
        """Seconds from sending a move until every seat has seen it; None if the game is over."""
        if not (socket := await self._mover()):
            return None
        view = self._views[socket]
        frame = {"type": "move", "seq": view["seq"], "move": random.choice(view["legal"])}
        began = time.perf_counter()
        await socket.send(json.dumps(frame))
        while any(one["seq"] <= view["seq"] or not one["events"] for one in self._views.values()):
            await self._news()
        return time.perf_counter() - began

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets), *self._readers)

    async def _mover(self) -> ClientConnection | None:
        while True:
            for socket, view in self._views.items():
                if view["legal"]:
                    return socket
                if view["status"] == "over":
                    return None
            await self._news()

    async def _news(self) -> None:
        self._has_news.clear()
        await self._has_news.wait()
        if not self._answers.empty():
            raise RuntimeError(f"Refused: {self._answers.get_nowait()}")

    async def _act(self, socket: ClientConnection, **action: Any) -> None:
        await socket.send(json.dumps({"type": "action", "action": action, "id": 1}))
        if (answer := await self._answers.get())["type"] != "done":
            raise RuntimeError(f"Refused: {answer}")

    async def _read(self, socket: ClientConnection) -> None:
        async for text in socket:
            frame = from_json(text)
            if frame["type"] == "view":
                self._views[socket] = frame
            else:
                self._answers.put_nowait(frame)
            self._has_news.set()


async def open_parties(
    site: Site, players: Sequence[Headers], seats: int, game: str = "ludo"
) -> list[Party]:
    groups = [players[first : first + seats] for first in range(0, len(players), seats)]

    def create_tables() -> list[str]:
        request = {"game": game, "rules": {"pace": 0}}
        with site.client() as client, ThreadPoolExecutor(8) as pool:
            answers = pool.map(
                lambda g: client.post("/api/tables", json=request, headers=g[0]), groups
            )
            return [answer.raise_for_status().json()["code"] for answer in answers]

    turns = asyncio.Semaphore(50)

    async def gather(code: str, group: Sequence[Headers]) -> Party:
        async with turns:
            await (party := Party()).open(site, code, group)
        return party

    return await asyncio.gather(*map(gather, await asyncio.to_thread(create_tables), groups))
