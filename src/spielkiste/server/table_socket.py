"""One socket at one table: reads moves and actions, and writes views."""

import asyncio
import contextlib
import json
from collections import deque
from typing import Annotated, Any, Literal, NotRequired

from fastapi import Path, WebSocket, WebSocketDisconnect
from pydantic import ConfigDict, Field, StrictInt, TypeAdapter, with_config
from pydantic_core import from_json
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from spielkiste.core.errors import BadInput, NotSignedIn, SpielkisteError, TooMany
from spielkiste.core.messages import pick_language
from spielkiste.core.wire import parse
from spielkiste.play.rates import Bucket
from spielkiste.play.tables.live import LiveTable
from spielkiste.play.tables.wire import Action
from spielkiste.server import limits
from spielkiste.server.bodies import check_json
from spielkiste.server.context import box_of, player_of
from spielkiste.server.refusals import describe, language_of, status_of
from spielkiste.store.players import Player

#: A client that has stopped reading is dropped once this many frames wait for it.
MAX_WAITING_FRAMES = 256

Code = Annotated[str, Path(pattern=r"^[0-9A-Za-z -]{1,32}$")]

_strict = with_config(ConfigDict(extra="forbid"))
_Id = Annotated[StrictInt, Field(ge=0, le=2**53)]


@_strict
class _Move(TypedDict):
    type: Literal["move"]
    seq: StrictInt
    move: Any
    id: NotRequired[_Id]


@_strict
class _Act(TypedDict):
    type: Literal["action"]
    action: Action
    id: NotRequired[_Id]


@_strict
class _Ping(TypedDict):
    type: Literal["ping"]
    id: NotRequired[_Id]


_FRAME: TypeAdapter[_Move | _Act | _Ping] = TypeAdapter(
    Annotated[_Move | _Act | _Ping, Field(discriminator="type")]
)


async def find_table(connection: HTTPConnection, code: str) -> LiveTable:
    with limits.guessing(connection, code):
        return await box_of(connection).tables.find(code)


def _read(text: bytes) -> Any:
    check_json(text)
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        raise BadInput("tables.bad_frame") from None


class TableSocket:
    def __init__(self, socket: WebSocket) -> None:
        self.player: str | None = None
        self._socket = socket
        self._box = box_of(socket)
        self._outbox: deque[str] = deque()
        self._has_mail = asyncio.Event()
        self._is_dropped = False
        self._reading: asyncio.Timeout | None = None

    def send(self, text: str) -> None:
        if len(self._outbox) < MAX_WAITING_FRAMES:
            self._outbox.append(text)
            self._has_mail.set()
        else:
            self.drop()

    def drop(self) -> None:
        if self._reading and not self._is_dropped:
            self._is_dropped = True
            self._reading.reschedule(0)

    async def serve(self, code: str) -> None:
        # After a hang-up, sending raises the one or the other.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            await self._socket.accept()
            try:
                await self._attend(code)
            except SpielkisteError as error:
                async with asyncio.timeout(5):
                    await self._socket.send_text(self._refusal(error, None))
                    await self._socket.close(4000 + status_of(error))

    async def _attend(self, code: str) -> None:
        player = await player_of(self._socket)
        self.player = player.id if player else None
        live = await find_table(self._socket, code)
        self._box.tables.watch(live, self)
        writing = asyncio.create_task(self._write())
        try:
            async with asyncio.timeout(None) as self._reading:
                await self._listen(live, player)
        finally:
            self._reading = None
            writing.cancel()
            self._box.tables.unwatch(live, self)

    async def _write(self) -> None:
        outbox, send = self._outbox, self._socket.send
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while await self._has_mail.wait():
                while outbox:
                    await send({"type": "websocket.send", "text": outbox.popleft()})
                self._has_mail.clear()

    async def _listen(self, live: LiveTable, player: Player | None) -> None:
        rate = self._box.settings.socket_rate
        allowance = Bucket(rate, burst=4 * rate)
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if not allowance.take():
                raise TooMany("tables.too_many_frames", limit=rate)
            number = None
            try:
                data = _read(message.get("bytes") or (message.get("text") or "").encode())
                if type(data) is dict and type(data.get("id")) is int:
                    number = data["id"]
                await self._obey(live, player, parse(_FRAME, data, ""))
                if number is not None:
                    self.send(f'{{"type":"done","id":{number}}}')
            except SpielkisteError as error:
                self.send(self._refusal(error, number))

    async def _obey(
        self, live: LiveTable, player: Player | None, frame: _Move | _Act | _Ping
    ) -> None:
        if frame["type"] == "ping":
            return
        if player is None:
            raise NotSignedIn("players.not_signed_in")
        if frame["type"] == "move":
            await self._box.tables.move(live, player, frame["seq"], frame["move"])
        else:
            await self._box.tables.act(live, player, frame["action"])

    def _refusal(self, error: SpielkisteError, number: int | None) -> str:
        # A page cannot set a socket's headers.
        wish = self._socket.query_params.get("lang")
        refusal = describe(error, pick_language([wish]) if wish else language_of(self._socket))
        return json.dumps(
            {"type": "error", "id": number, "status": status_of(error), "error": refusal}
        )
