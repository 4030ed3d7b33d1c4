"""Puts the routes of one box together."""

import os

from fastapi import FastAPI

from spielkiste import __version__
from spielkiste.core.discovery import exports
from spielkiste.server import refusals
from spielkiste.server.box import Box
from spielkiste.server.guards import Guards
from spielkiste.server.limits import Limits
from spielkiste.server.pages import pages_or
from spielkiste.server.wire import ErrorAnswer


def create_app(box: Box) -> FastAPI:
    app = FastAPI(
        title="Spielkiste",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's viewers load their scripts from third parties
        redoc_url=None,
        redirect_slashes=False,
        responses={
            "4XX": {"model": ErrorAnswer, "description": "Refused; nothing was changed"},
            503: {"model": ErrorAnswer, "description": "Not possible at the moment"},
        },
    )
    app.state.box = box
    app.state.limits = Limits(float(os.environ.get("SPIELKISTE_RATE_FACTOR", 1)))
    for package in ("spielkiste.server.routes", "spielkiste.server.games"):
        for router in exports(package, "router").values():
            app.include_router(router)
    app.router.default = pages_or(app.router.not_found)
    refusals.install(app)
    app.add_middleware(Guards, allowed_hosts=[box.settings.host, *box.settings.allowed_hosts])
    return app
