"""Runs a box until it is told to quit."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator

import uvicorn

from spielkiste.server.app import create_app
from spielkiste.server.box import Box
from spielkiste.server.logs import start_logging
from spielkiste.server.resources import address_of, claim_folder, listen
from spielkiste.server.settings import Mode, Settings
from spielkiste.server.table_socket import MAX_FRAME_BYTES

#: Gets the box's address, and the owner's link if there is a new one.
OnReady = Callable[[str, str | None], None]

_log = logging.getLogger(__name__)


def run_box(settings: Settings, mode: Mode, on_ready: OnReady) -> None:
    host = settings.host if mode == "site" else "127.0.0.1"
    with claim_folder(settings.data), listen(host, settings.port) as listener:
        start_logging(settings)
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_serve(settings, mode, listener, on_ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's own raises the signal again afterwards, before the database is closed.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


async def _serve(settings: Settings, mode: Mode, listener: socket.socket, ready: OnReady) -> None:
    box = await Box.open(settings, mode)
    try:
        config = uvicorn.Config(
            create_app(box),
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=MAX_FRAME_BYTES,
            ws_ping_interval=10,
            ws_ping_timeout=15,
            lifespan="on",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config)
        watcher = asyncio.create_task(box.quit.wait())
        watcher.add_done_callback(lambda _: setattr(server, "should_exit", True))
        is_site = mode == "site"
        players = box.players
        secret = await (players.first_owner_secret() if is_site else players.new_owner_secret())
        address = address_of(listener)
        _log.info("Serving as a %s box at %s", mode, address)
        ready(address, secret and owner_link(address, secret))
        await server.serve([listener])
    finally:
        await box.close()


def owner_link(address: str, secret: str) -> str:
    # A fragment reaches no proxy's log.
    return f"{address}/#owner={secret}"
