"""Uvicorn's WebSocket protocol, with a way to send that needs no task and never waits.

Through ASGI, each frame costs a task switch and several layers of middleware, and a client that
has stopped reading cannot be cut off.
"""

import struct

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

#: A client is dropped once this much waits for it, beyond what the system has buffered.
MAX_BACKLOG_BYTES = 256 * 1024

_KEY = "spielkiste.socket"
_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class DirectSocket(WebSocketsSansIOProtocol):
    @staticmethod
    def of(scope: Scope) -> "DirectSocket":
        found: DirectSocket = scope["extensions"][_KEY]
        return found

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_KEY] = self  # type: ignore[assignment]

    def send_receive_event_to_app(self) -> None:
        # Uvicorn stops reading after every message. It need only do so when one is still waiting.
        reads_on = not self.read_paused and self.queue.empty()
        self.read_paused |= reads_on
        super().send_receive_event_to_app()
        self.read_paused &= not reads_on

    def send_text(self, text: str) -> None:
        transport = self.transport
        if self.close_sent or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.drop()
            return
        data = text.encode()
        if (size := len(data)) < 126:
            head = _SHORT(_WHOLE_TEXT, size)
        else:
            head = (
                _MEDIUM(_WHOLE_TEXT, 126, size) if size < 2**16 else _LONG(_WHOLE_TEXT, 127, size)
            )
        transport.write(head + data)

    def drop(self) -> None:
        self.transport.abort()
