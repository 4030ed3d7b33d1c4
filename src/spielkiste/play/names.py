"""What may be a player's name, and when two names are the same."""

import unicodedata

from spielkiste.core.errors import BadInput

MAX_NAME_LENGTH = 32

# Persian, Indic scripts and emoji need the joiners; other format characters only hide or reorder.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput("players.name_too_long", limit=MAX_NAME_LENGTH)
    for character in name:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS:
            raise BadInput("players.name_character", character=f"U+{ord(character):04X}")
    if not name_key(name):
        raise BadInput("players.name_empty")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width or invisible characters."""
    visible = "".join(c for c in name if c not in _JOINERS + _BLANK_LETTERS and not _selects(c))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible).casefold())
    # Turkish pairs I with ı and İ with i, so all four must count as one.
    return " ".join(folded.casefold().replace("i\u0307", "i").replace("ı", "i").split())


def _selects(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")
