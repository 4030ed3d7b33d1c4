"""Table codes: short enough to read aloud, too many to guess."""

import secrets

# Without 0, 1, I, L and O, which people mistake for one another.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def clean_code(typed: str) -> str:
    return typed.replace("-", "").replace(" ", "").upper()
