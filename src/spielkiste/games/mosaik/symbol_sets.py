"""Reads a player's symbol set from the files of a folder, or from zip files."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from spielkiste.core.errors import BadInput, TooLarge
from spielkiste.games.mosaik.images import image_url
from spielkiste.games.mosaik.levels import FEWEST_SYMBOLS

MAX_IMAGES = 200
MAX_SET_BYTES = 4 * 2**20
_MAX_NAME = 32

File = tuple[str, bytes]


def read_set(files: Iterable[File]) -> list[dict[str, str]]:
    """Each image's `name` and `url`, by file name. Other files and repeated images are left out."""
    images: list[File] = []
    size = 0
    for name, data in _unpacked(files):
        images.append((name, data))
        size += len(data)
        if len(images) > MAX_IMAGES or size > MAX_SET_BYTES:
            raise set_too_large()
    names: dict[str, str] = {}
    for name, data in sorted(images):
        path = _path(name)
        names.setdefault(image_url(label(path.name, 100), data), label(path.stem))
    if len(names) < FEWEST_SYMBOLS:
        raise BadInput("mosaik.too_few_symbols", found=len(names), least=FEWEST_SYMBOLS)
    return [{"name": name, "url": url} for url, name in names.items()]


def set_too_large() -> TooLarge:
    return TooLarge("mosaik.set_too_large", images=MAX_IMAGES, megabytes=MAX_SET_BYTES // 2**20)


def label(text: str, most: int = _MAX_NAME) -> str:
    """A file's name, fit to be shown and stored."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(printable.split())[:most] or "?"


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _is_image(name: str) -> bool:
    """macOS adds a hidden twin of each file, with the same ending."""
    return bool(re.fullmatch(r"[^.].*\.(svg|png)", _path(name).name, re.IGNORECASE))


def _unpacked(files: Iterable[File]) -> Iterator[File]:
    for name, data in files:
        if _is_image(name):
            yield name, data
        elif name.lower().endswith(".zip") or data.startswith(b"PK\x03\x04"):
            yield from _unzipped(name, data)


def _unzipped(name: str, data: bytes) -> Iterator[File]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if _is_image(each.filename)]
            for member in members:
                # Only deflate is unpacked in bounded steps, and it is what zip tools use.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(member) as file:
                    yield member.filename, file.read(MAX_SET_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise BadInput("mosaik.bad_zip", name=label(name, 100)) from None
