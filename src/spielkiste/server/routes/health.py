from fastapi import APIRouter

from spielkiste import __version__
from spielkiste.server.context import TheBox
from spielkiste.server.wire import Health
from spielkiste.store import facts

router = APIRouter(prefix="/api", tags=["operation"])


@router.get("/health")
async def health(box: TheBox) -> Health:
    """200 once the box can serve, 503 while its database is out of reach."""
    await box.database.read(facts.get, "box_id")
    return Health(status="ok", version=__version__)
