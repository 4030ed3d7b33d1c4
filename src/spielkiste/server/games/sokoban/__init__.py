"""Sokoban's routes."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from fastapi import APIRouter, FastAPI

from spielkiste.play.sokoban.library import stock
from spielkiste.play.sokoban.searches import Searches
from spielkiste.server.games.sokoban import boards, library, lists, search


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    box = app.state.box
    await stock(box.database)
    app.state.sokoban_searches = searches = Searches(box.database, box.workers)
    background = asyncio.create_task(searches.solve_unsolved())
    yield
    background.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await background


router = APIRouter(prefix="/api/sokoban", tags=["sokoban"], lifespan=_lifespan)
for _part in (library, boards, lists, search):
    router.include_router(_part.router)
