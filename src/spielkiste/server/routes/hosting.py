from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Request

from spielkiste.core.errors import Forbidden
from spielkiste.play.tables import wire
from spielkiste.server.context import Owner, TheBox
from spielkiste.server.hosting import NetworkDoor
from spielkiste.server.qr import qr_code
from spielkiste.server.table_socket import Code, find_table


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.door = NetworkDoor(app, app.state.box.settings.network_address)
    yield
    await app.state.door.close()


router = APIRouter(prefix="/api", tags=["hosting"], lifespan=_lifespan)


async def _owners_door(request: Request, box: TheBox, _: Owner) -> NetworkDoor:
    if box.mode != "personal":
        raise Forbidden("tables.personal_only")
    door: NetworkDoor = request.app.state.door
    return door


Door = Annotated[NetworkDoor, Depends(_owners_door)]


def _state(request: Request, door: NetworkDoor) -> wire.Hosting:
    return wire.Hosting(
        address=door.address(),
        port=door.port or request.scope["server"][1],
        open=door.url is not None,
        link=door.url,
        qr=qr_code(door.url) if door.url else None,
    )


@router.get("/hosting")
async def hosting(request: Request, door: Door) -> wire.Hosting:
    return _state(request, door)


@router.put("/hosting")
async def open_to_network(request: Request, door: Door, wish: wire.HostPort) -> wire.Hosting:
    """Opens a personal box to the local network until it is closed or quit."""
    await door.open(wish.port)
    return _state(request, door)


@router.delete("/hosting")
async def close_to_network(request: Request, door: Door) -> wire.Hosting:
    await door.close()
    return _state(request, door)


@router.post("/quit", status_code=204)
async def quit_box(box: TheBox, _: Door) -> None:
    """Ends a personal box."""
    box.quit.set()


@router.get("/tables/{code}/invite")
async def invite(box: TheBox, request: Request, code: Code, https: bool = False) -> wire.Invite:
    """`https` says that the caller reaches the site through a proxy with TLS."""
    code = (await find_table(request, code)).table.code
    opened = request.app.state.door.url
    origin = opened or f"{'https' if https else 'http'}://{request.headers['host'][:300]}"
    link = f"{origin}/t/{code}"
    return wire.Invite(
        code=code, link=link, qr=qr_code(link), reachable=box.mode == "site" or bool(opened)
    )
