from fastapi import APIRouter

from spielkiste.server.routes.account import own, owner

router = APIRouter()
router.include_router(own.router)
router.include_router(owner.router)
