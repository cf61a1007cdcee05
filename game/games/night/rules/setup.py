"""What is agreed before the shelves are filled."""

from msgspec import Struct

from game.core.errors import BadSetup
from game.games.night.rules.toys import SHELVES, STORES, Position

SEATS = range(1, 4)
RACK_SIZE = 5
SHORT_RACK_SIZE = 3
MAX_LOOK_SECONDS = 3600

# Across the stores first, so that a count of face-up tiles is shared out evenly.
_POSITIONS = tuple((store, shelf) for shelf in SHELVES for store in STORES)
_MIDDLE_SHELVES = tuple((store, 1) for store in STORES)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`heroes` has each seat's store. A look is untimed unless `look_seconds` is above 0."""

    heroes: tuple[int, ...] = ()
    face_up: int | tuple[Position, ...] = 0
    exact_shelf: bool = False
    short: bool = False
    look_seconds: float = 0.0


class Setup(Options, frozen=True, kw_only=True):
    seats: int

    def check(self) -> None:
        if self.seats not in SEATS:
            raise BadSetup(f"this game has {SEATS[0]} to {SEATS[-1]} seats, not {self.seats}")
        stores = self.stores()
        if len(stores) != self.seats or len(set(stores).intersection(STORES)) != self.seats:
            raise BadSetup("heroes needs a different store from 0 to 2 for each seat")
        if isinstance(self.face_up, int):
            if not 0 <= self.face_up <= len(self.positions()):
                raise BadSetup(f"from 0 to {len(self.positions())} shelf tiles can lie face up")
        elif not set(self.face_up).issubset(_POSITIONS):
            raise BadSetup("a face-up position is a store and a shelf, each from 0 to 2")
        if not 0 <= self.look_seconds <= MAX_LOOK_SECONDS:
            raise BadSetup(f"look_seconds must be from 0 to {MAX_LOOK_SECONDS}")

    @property
    def rack_size(self) -> int:
        return SHORT_RACK_SIZE if self.short else RACK_SIZE

    def stores(self) -> tuple[int, ...]:
        """Each seat's store."""
        return self.heroes or tuple(range(self.seats))

    def positions(self) -> tuple[Position, ...]:
        """The shelves that get a tile."""
        return _MIDDLE_SHELVES if self.short else _POSITIONS

    def face_up_positions(self) -> tuple[Position, ...]:
        return self.positions()[: self.face_up] if isinstance(self.face_up, int) else self.face_up
