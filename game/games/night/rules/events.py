"""What can happen. The whole team sees the same, and nobody sees a shuffle's `order`."""

from game.core.rules import ChanceEvent, Event
from game.games.night.rules.toys import Toys


class ShelvesMixed(ChanceEvent, frozen=True):
    """`order` indexes `SHELF_TILES`, store by store."""

    order: tuple[int, ...]

    @property
    def outcome(self) -> object:
        return self.order


class ShelfPlaced(Event, frozen=True):
    store: int
    shelf: int
    face_up: bool


class PileMixed(ChanceEvent, frozen=True):
    """`order` has the toy of each handle in the pile. The first mixing makes the pile."""

    order: Toys

    @property
    def outcome(self) -> object:
        return self.order


class DrawerPicked(ChanceEvent, frozen=True):
    seat: int

    @property
    def outcome(self) -> object:
        return self.seat


class LookBegan(Event, frozen=True):
    """`toys[store][shelf]` is what the masks show; it is empty for a shelf without a tile."""

    toys: tuple[tuple[Toys, ...], ...]


class DayBegan(Event, frozen=True):
    day: int
    drawer: int


class TileDrawn(Event, frozen=True):
    tile: int
    toy: str


class TilePlaced(Event, frozen=True):
    tile: int
    toy: str
    store: int
    shelf: int | None


class NightFell(Event, frozen=True):
    pass


class ToyProtected(Event, frozen=True):
    tile: int
    toy: str
    store: int
    shelf: int
    spot: int


class ToyStolen(Event, frozen=True):
    tile: int
    toy: str


class GameEnded(Event, frozen=True):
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
