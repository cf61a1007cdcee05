"""What the team can do. A `tile` is a thief tile's handle; stores and shelves count from 0."""

from game.core.events import Command


class MasksOff(Command, frozen=True):
    """Ends a look and begins a day."""


class DrawTile(Command, frozen=True):
    tile: int


class PlaceTile(Command, frozen=True):
    """Places or moves a drawn tile. `shelf` matters only when the exact shelf is asked for."""

    tile: int
    store: int
    shelf: int | None = None


class MasksOn(Command, frozen=True):
    """Ends the day."""


class Protect(Command, frozen=True):
    """Lays a tile on one of a shelf tile's three pictures."""

    tile: int
    store: int
    shelf: int
    spot: int


class Surrender(Command, frozen=True):
    """Lays a tile on the thief's rack."""

    tile: int


class SettleRest(Command, frozen=True):
    """Sends each of the night's remaining tiles to where it belongs."""


AnyCommand = MasksOff | DrawTile | PlaceTile | MasksOn | Protect | Surrender | SettleRest
