"""What can happen. The whole team sees the same, and nobody sees a shuffle's `order`."""

from game.core.events import Public, SeatPicked, Shuffle
from game.games.night.rules.toys import Toys


class ShelvesMixed(Shuffle[int], frozen=True):
    """`order` indexes `SHELF_TILES`, store by store."""


class ShelfPlaced(Public, frozen=True):
    store: int
    shelf: int
    face_up: bool


class PileMixed(Shuffle[str], frozen=True):
    """`order` has the toy of each handle in the pile. The first mixing makes the pile."""


class DrawerPicked(SeatPicked, frozen=True):
    pass


class LookBegan(Public, frozen=True):
    """`toys[store][shelf]` is what the masks show; it is empty for a shelf without a tile."""

    toys: tuple[tuple[Toys, ...], ...]


class DayBegan(Public, frozen=True):
    day: int
    drawer: int


class TileDrawn(Public, frozen=True):
    tile: int
    toy: str


class TilePlaced(Public, frozen=True):
    tile: int
    toy: str
    store: int
    shelf: int | None


class NightFell(Public, frozen=True):
    pass


class ToyProtected(Public, frozen=True):
    tile: int
    toy: str
    store: int
    shelf: int
    spot: int


class ToyStolen(Public, frozen=True):
    tile: int
    toy: str


class GameEnded(Public, frozen=True):
    """Every seat wins, or none."""

    winners: tuple[int, ...]


AnyEvent = (
    ShelvesMixed
    | ShelfPlaced
    | PileMixed
    | DrawerPicked
    | LookBegan
    | DayBegan
    | TileDrawn
    | TilePlaced
    | NightFell
    | ToyProtected
    | ToyStolen
    | GameEnded
)
