"""The code in a share link. It carries the start and the target, never the solution.

URL-safe Base64 of: layout (1), width, height, wall (0 reflect, 1 teleport) and clicks as
bytes; the start's and the target's poses as big-endian u16; the low 16 bits of the CRC-32.
"""

import base64
import struct
import zlib

from spielkiste.core.errors import BadInput
from spielkiste.games.mobger.board import CLICK_COUNTS, SIDES, Game, Wall
from spielkiste.games.mobger.grid import grid_for, grid_of

_LAYOUT = 1
_WALLS = (Wall.REFLECT, Wall.TELEPORT)


def _checksum(body: bytes) -> bytes:
    return struct.pack(">H", zlib.crc32(body) & 0xFFFF)


def to_code(game: Game) -> str:
    start, grid = game.start, grid_of(game.start)
    poses = grid.pack(start) + grid.pack(game.target)
    body = bytes([_LAYOUT, start.width, start.height, _WALLS.index(start.wall), game.clicks])
    body += struct.pack(f">{len(poses)}H", *poses)
    return base64.urlsafe_b64encode(body + _checksum(body)).decode().rstrip("=")


def from_code(code: str) -> Game:
    damaged = BadInput("mobger.bad_link")
    try:
        data = base64.urlsafe_b64decode(code + "==")
    except ValueError:
        raise damaged from None
    body, count = data[:-2], (len(data) - 7) // 4
    if count < 1 or len(body) != 5 + 4 * count or data[-2:] != _checksum(body):
        raise damaged
    layout, width, height, wall, clicks = body[:5]
    if layout != _LAYOUT or wall >= len(_WALLS) or clicks not in CLICK_COUNTS:
        raise damaged
    if width not in SIDES or height not in SIDES:
        raise damaged
    grid = grid_for(width, height, _WALLS[wall])
    poses = struct.unpack(f">{2 * count}H", body[5:])
    start, target = poses[:count], poses[count:]
    for position in (start, target):
        cells = {pose >> 3 for pose in position}
        if len(cells) < count or max(cells) >= grid.cells:
            raise damaged
    return Game(grid.unpack(start), grid.unpack(target), clicks)
