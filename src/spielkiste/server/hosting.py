"""Opens a personal box to the local network, on a second socket beside the loopback one."""

import asyncio
import contextlib
import ipaddress
import socket
import struct
import sys
from collections.abc import Iterator

from starlette.types import ASGIApp

from spielkiste.core.errors import Conflict, Unavailable
from spielkiste.server.resources import listen, url_of
from spielkiste.server.serving import Server, configure

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "bridge", "tun", "utun")


def network_address() -> str | None:
    """This machine's IPv4 address, most likely the home network's. Sends nothing."""
    addresses = [ipaddress.IPv4Address(address) for address in _own_addresses()]
    usable = [one for one in addresses if not (one.is_loopback or one.is_link_local)]
    usable.sort(key=lambda one: (not str(one).startswith("192.168."), not one.is_private))
    return str(usable[0]) if usable else None


def _own_addresses() -> Iterator[str]:
    if sys.platform == "win32":
        # Windows answers an empty name from its own adapters.
        with contextlib.suppress(OSError):
            yield from socket.gethostbyname_ex("")[2]
        return
    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            if not name.startswith(_VIRTUAL):
                with contextlib.suppress(OSError):  # an interface without an address
                    answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                    yield socket.inet_ntoa(answer[20:24])


class NetworkDoor:
    def __init__(self, app: ASGIApp, fixed_address: str | None) -> None:
        #: Both None while the door is shut.
        self.url: str | None = None
        self.port: int | None = None
        self._app, self._fixed_address = app, fixed_address
        self._serving: tuple[Server, asyncio.Task[None]] | None = None

    def address(self) -> str | None:
        return self._fixed_address or network_address()

    async def open(self, port: int) -> None:
        if not (address := self.address()):
            raise Unavailable("tables.no_network")
        if self.url == f"http://{address}:{port}":
            return
        try:
            listener = listen(address, port)
        except Conflict:
            raise Conflict("tables.port_busy", port=port) from None
        server = Server(configure(self._app, has_lifespan=False))
        earlier, self._serving = (
            self._serving,
            (server, asyncio.create_task(server.serve([listener]))),
        )
        self.url, self.port = url_of(listener), listener.getsockname()[1]
        await _stop(earlier)

    async def close(self) -> None:
        earlier, self._serving, self.url, self.port = self._serving, None, None, None
        await _stop(earlier)


async def _stop(serving: tuple[Server, asyncio.Task[None]] | None) -> None:
    if serving:
        server, task = serving
        server.should_exit = True
        # The request that asks for this may itself have come through the door.
        await asyncio.shield(task)
