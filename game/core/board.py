"""Where everything lies on a table, as plain values. Units are pixels on a 1080p screen."""

import math

from msgspec import Struct, field

SCENERY = "scenery"
MAX_SPOTS = 500
MAX_SIDE = 10_000
MIN_SIDE = 8
MAX_PRINTS = 8


class Spot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A rectangle with its centre at x, y, turned clockwise by `angle` degrees."""

    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0.0

    @property
    def place(self) -> str:
        """For a message about a map."""
        return f"{self.kind[:40]} {self.name[:100]!r}"


def turned(across: float, down: float, degrees: float) -> tuple[float, float]:
    """An offset on a map, turned clockwise."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return across * cos - down * sin, across * sin + down * cos


class Print(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A player's picture, placed as a spot is. Only what falls on the board is shown."""

    picture: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0.0
    opacity: float = 1.0
    blurred: bool = False


class Board(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`links[n]` holds the indexes of the spots that spot `n` touches, in a game that has links.

    `picture` is an art key, or the absolute path of a player's own image. It fills the board,
    unless `prints` say how the board is covered.
    """

    name: str
    game: str
    width: float
    height: float
    picture: str
    spots: tuple[Spot, ...]
    # Unlike a plain default, this is written even when it is empty.
    links: tuple[tuple[int, ...], ...] = field(default_factory=lambda: ())
    prints: tuple[Print, ...] = ()

    def all(self, kind: str) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if spot.kind == kind)

    def one(self, kind: str) -> Spot:
        for spot in self.spots:
            if spot.kind == kind:
                return spot
        raise KeyError(f"the board {self.name!r} has no {kind}")
