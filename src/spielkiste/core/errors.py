"""Typed errors. Each carries a code and parameters, and is translated at the edge."""

from typing import Any

from spielkiste.core.messages import Language, Message


class SpielkisteError(Exception):
    """Any refusal. `str()` gives it in English, `text("de")` in another language."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def message(self) -> Message:
        return Message(self.code, **self.params)

    def text(self, language: Language = "en") -> str:
        return self.message.text(language)

    def __str__(self) -> str:
        return self.text()


class BadInput(SpielkisteError, ValueError):
    """A file, string or option that cannot be used."""


class TooLarge(BadInput):
    """Input past a stated limit."""


class IllegalMove(SpielkisteError, ValueError):
    """A well-formed move that the rules do not allow here."""


class NotSignedIn(SpielkisteError):
    """The caller has no valid token."""


class Forbidden(SpielkisteError):
    """The caller may not do this."""


class NotFound(SpielkisteError):
    """Nothing has this name or code."""


class Conflict(SpielkisteError):
    """Something else came first: another move, or another holder of a name."""


class TooMany(SpielkisteError):
    """The caller is past a limit on rate or number."""


class Unavailable(SpielkisteError):
    """The box cannot do this at the moment; nothing was changed."""
