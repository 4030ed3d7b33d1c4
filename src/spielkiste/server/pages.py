"""Serves the built web app. Every path that is no file is a screen, and gets index.html."""

import mimetypes
import os

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from spielkiste.core.native import BUILT

# Windows takes these from its registry, where they are often wrong.
for _suffix, _kind in (
    (".js", "text/javascript"),
    (".css", "text/css"),
    (".svg", "image/svg+xml"),
    (".woff2", "font/woff2"),
    (".webmanifest", "application/manifest+json"),
):
    mimetypes.add_type(_kind, _suffix)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        is_hashed = path.startswith(f"assets{os.sep}")
        try:
            response = await super().get_response(path, scope)
        except (HTTPException, ValueError):
            if is_hashed:
                raise HTTPException(404) from None
            response = await super().get_response("index.html", scope)
        lifetime = "public, max-age=31536000, immutable" if is_hashed else "no-cache"
        response.headers["cache-control"] = lifetime
        return response


def pages_or(not_found: ASGIApp) -> ASGIApp:
    files = GZipMiddleware(_Files(directory=BUILT / "web", check_dir=False), compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (files if is_page else not_found)(scope, receive, send)

    return serve
