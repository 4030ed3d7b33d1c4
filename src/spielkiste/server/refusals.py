"""Turns errors into HTTP answers in the caller's language."""

import json
import logging
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from spielkiste.core import errors
from spielkiste.core.errors import SpielkisteError
from spielkiste.core.messages import Language, pick_language
from spielkiste.core.wire import invalid_fields

_STATUS: dict[type[SpielkisteError], int] = {
    errors.NotSignedIn: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.BadInput: 422,
    errors.IllegalMove: 422,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}

_log = logging.getLogger(__name__)


def language_of(connection: HTTPConnection) -> Language:
    return pick_language(connection.headers.get("accept-language", "").split(","))


def status_of(error: SpielkisteError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 500)


def describe(error: SpielkisteError, language: Language) -> dict[str, Any]:
    return error.message.to_json() | {"message": error.text(language)}


def refuse(
    connection: HTTPConnection, error: SpielkisteError, status: int | None = None
) -> Response:
    # json.dumps escapes lone surrogates, which an error may quote from its input.
    body = json.dumps({"error": describe(error, language_of(connection))})
    answer = Response(body, status or status_of(error), media_type="application/json")
    if isinstance(error, errors.TooMany) and "seconds" in error.params:
        answer.headers["retry-after"] = str(error.params["seconds"])
    elif isinstance(error, errors.NotSignedIn):
        answer.headers["www-authenticate"] = "Bearer"
    return answer


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case SpielkisteError():
            return refuse(request, error)
        case RequestValidationError():
            return refuse(request, invalid_fields(error.errors()))
        case HTTPException(__cause__=SpielkisteError() as cause):
            return refuse(request, cause)  # FastAPI wraps what is raised while it reads a body
        case HTTPException(status_code=400) | ClientDisconnect():
            return refuse(request, errors.BadInput("server.unreadable_body"))
        case IntegrityError():
            # A player or a collection was removed while the request was on its way.
            _log.warning("A write was overtaken: %s", str(error.orig).partition("\n")[0])
            return refuse(request, errors.Conflict("server.overtaken"))
        case HTTPException():
            missing = errors.NotFound("server.no_route", method=request.method)
            answer = refuse(request, missing, error.status_code)
            answer.headers.update(error.headers or {})
            return answer
    return refuse(request, SpielkisteError("server.internal"))


def install(app: FastAPI) -> None:
    kinds = (SpielkisteError, RequestValidationError, HTTPException, ClientDisconnect)
    for kind in (*kinds, IntegrityError, Exception):
        app.add_exception_handler(kind, _handle)
