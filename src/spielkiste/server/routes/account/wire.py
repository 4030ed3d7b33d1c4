"""What the routes for devices and for the owner's list of players take and answer."""

from pydantic import Field

from spielkiste.core.wire import Wire


class DeviceLink(Wire):
    url: str
    #: The link's QR code: rows of 0 and 1.
    qr: list[str]
    minutes: int
    #: False if the link names an address that only this computer can reach.
    is_reachable: bool


class LinkSecret(Wire):
    secret: str = Field(max_length=200)


class LinkHolder(Wire):
    id: str
    name: str | None


class Devices(Wire):
    count: int


class ListedPlayer(Wire):
    id: str
    name: str | None
    owner: bool
    created_at: float


class PlayerPage(Wire):
    players: list[ListedPlayer]
    total: int
    page_length: int
