"""All that the team can see of a match."""

from enum import StrEnum

from msgspec import Struct

from game.games.night.rules.toys import Toys


class Phase(StrEnum):
    LOOK = "look"  # the first look, and the quick look after each night
    DRAW = "draw"
    PLACE = "place"
    NIGHT = "night"
    OVER = "over"


class Tile(Struct, frozen=True, gc=False):
    """A face-up thief tile. It has a `store` once placed, and a `spot` once saved."""

    handle: int
    toy: str
    store: int | None = None
    shelf: int | None = None
    spot: int | None = None


class Shelf(Struct, frozen=True):
    """`toys` is None unless the tile is face up or the masks work."""

    face_up: bool
    toys: Toys | None
    covered: tuple[bool, ...]


class View(Struct, frozen=True):
    seat: int | None  # None for an onlooker
    phase: Phase
    actor: int  # the day's drawer
    day: int  # 0 during the first look
    heroes: tuple[int, ...]  # each seat's store
    masks_work: bool
    shelves: tuple[tuple[Shelf | None, ...], ...]  # by store, then shelf; None without a tile
    pile: tuple[int, ...]
    drawn: tuple[Tile, ...]
    rack: tuple[Tile, ...]
    saved: tuple[Tile, ...]
    rack_size: int
    exact_shelf: bool
    winners: tuple[int, ...]
