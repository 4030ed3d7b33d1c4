"""Turns files into text, however an editor saved them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes | str) -> str:
    """Reads UTF-8, -16 or -32 with or without a mark, or else Windows-1252; lines end in `\\n`."""
    text = data if isinstance(data, str) else _decode_bytes(data)
    # Ctrl-Z ends files from DOS.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if wide := _unmarked_wide_encoding(data[:4096]):
        return data.decode(wide, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _unmarked_wide_encoding(sample: bytes) -> str | None:
    """Mostly Latin text shows its width and byte order by where its zero bytes are."""
    if len(sample) < 4:
        return None
    zeros = tuple(sample[i::4].count(0) * 2 > len(sample[i::4]) for i in range(4))
    encodings: dict[tuple[bool, ...], str] = {
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
    }
    return encodings.get(zeros)
