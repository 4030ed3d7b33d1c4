"""Checks every request's Host, Origin and size, and adds the security headers."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spielkiste.core.errors import Forbidden, TooLarge
from spielkiste.server.refusals import refuse

MAX_BODY_BYTES = 2 * 2**20
#: A route that takes files puts its own limit into the scope under this key.
BODY_LIMIT = "spielkiste.body_limit"

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


class Guards:
    def __init__(self, app: ASGIApp, allowed_hosts: Iterable[str]) -> None:
        self._app = app
        machine = socket.gethostname()
        names = ("localhost", machine, f"{machine}.local", *allowed_hosts)
        self._names = {_host_name(name) for name in names} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        refusal = self._refusal(connection)
        if scope["type"] == "http":
            app = refuse(connection, refusal) if refusal else self._app
            return await app(scope, _limited(connection, receive), _with_headers(send))
        if refusal:
            return await send({"type": "websocket.close", "code": 1008})
        return await self._app(scope, receive, send)

    def _refusal(self, connection: HTTPConnection) -> Forbidden | None:
        host = connection.headers.get("host", "")
        name = _host_name(host)
        # Only a name can be rebound to this machine by someone else's DNS; an address cannot.
        if name not in self._names and not _is_address(name):
            return Forbidden("server.unknown_host", host=name[:100])
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] != host.lower():
            return Forbidden("server.foreign_origin", origin=origin[:100])
        return None


def _host_name(host: str) -> str:
    try:
        return (urlsplit(host if "//" in host else f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _limited(connection: HTTPConnection, receive: Receive) -> Receive:
    announced = connection.headers.get("content-length", "")
    received = 0

    def check(size: int) -> None:
        limit = connection.scope.get(BODY_LIMIT, MAX_BODY_BYTES)
        if size > limit:
            raise TooLarge("server.body_too_large", megabytes=round(limit / 2**20, 1))

    async def receive_within_limit() -> Message:
        nonlocal received
        check(int(announced) if announced.isdecimal() else 0)
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    return receive_within_limit


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = list(message.get("headers", []))
            names = {name for name, _ in own}
            message["headers"] = own + [header for header in _HEADERS if header[0] not in names]
        await send(message)

    return send_with_headers
