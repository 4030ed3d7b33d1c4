"""Holds a request's body to the limits on size, nesting and time, while it is read."""

import asyncio
import itertools
import re

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive

from spielkiste.core.errors import BadInput, TooLarge

MAX_BODY_BYTES = 2 * 2**20
MAX_NESTING = 32
MAX_SILENT_SECONDS = 60
#: A route that takes files puts its own limit into the scope under this key.
BODY_LIMIT = "spielkiste.body_limit"

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_OPENING = b"[{"
_NO_BRACKET = bytes(set(range(256)) - set(b"[{}]"))


def check_json(text: bytes) -> None:
    """Refuses, before it is parsed, what would overflow a stack or what no database can hold."""
    if b"\\u0000" in text and b"\\u0000" in text.replace(b"\\\\", b""):
        raise BadInput("server.nul_character")
    if text.count(b"[") + text.count(b"{") <= MAX_NESTING:
        return
    brackets = _STRING.sub(b"", text).translate(None, _NO_BRACKET)
    depths = itertools.accumulate(1 if bracket in _OPENING else -1 for bracket in brackets)
    if any(depth > MAX_NESTING for depth in depths):
        raise TooLarge("server.too_deep", limit=MAX_NESTING)


def within_limits(connection: HTTPConnection, receive: Receive) -> Receive:
    scope = connection.scope
    chunks: list[bytes] = []
    received = 0
    is_complete = False

    def check_size(size: int) -> None:
        limit = scope.get(BODY_LIMIT, MAX_BODY_BYTES)
        if size > limit:
            raise TooLarge("server.body_too_large", megabytes=round(limit / 2**20, 1))

    async def receive_within_limits() -> Message:
        nonlocal received, is_complete
        if is_complete:
            return await receive()  # a long answer waits here for the caller to leave
        announced = connection.headers.get("content-length", "")
        check_size(int(announced) if announced.isdecimal() else 0)
        try:
            async with asyncio.timeout(MAX_SILENT_SECONDS):
                message = await receive()
        except TimeoutError:
            raise BadInput("server.body_stalled", seconds=MAX_SILENT_SECONDS) from None
        chunk = message.get("body", b"")
        received += len(chunk)
        check_size(received)
        is_complete = not message.get("more_body")
        if BODY_LIMIT not in scope:  # a file is its reader's to judge
            chunks.append(chunk)
            if is_complete:
                _check_body(b"".join(chunks))
                chunks.clear()
        return message

    return receive_within_limits


def _check_body(body: bytes) -> None:
    if b"\0" in body:  # UTF-16, which would slip past the checks
        raise BadInput("server.unreadable_body")
    check_json(body)
