"""Where everything lies on a table, as plain values. Units are pixels on a 1080p screen."""

import math
from collections import Counter

from msgspec import Struct, field

SCENERY = "scenery"
MAX_SPOTS = 500
MAX_SIDE = 10_000
MIN_SIDE = 8
MAX_PRINTS = 8

_ONE = (1, 1)
# For each game: the kinds of spot, with the fewest and the most of each.
SPOT_COUNTS: dict[str, dict[str, tuple[int, int]]] = {
    "purrfect-pick": {
        "board": _ONE,
        "space": (1, 48),
        "paw": (1, 48),
        "deck": _ONE,
        "discard": _ONE,
        "action": _ONE,
        "done": _ONE,
        "snapshot": (4, 4),
        "snapshot-deck": _ONE,
        SCENERY: (0, MAX_SPOTS),
    },
    "night-sight": {
        "ground": _ONE,
        "store": (3, 3),
        "shelf": (9, 9),
        "ledge": (9, 9),
        "hero": (3, 3),
        "mask": (3, 3),
        "doorstep": (3, 3),
        "pile": _ONE,
        "tray": _ONE,
        "button": _ONE,
        "thief": _ONE,
        "rack": _ONE,
        SCENERY: (0, MAX_SPOTS),
    },
}
GAMES = tuple(SPOT_COUNTS)


class Spot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A rectangle with its centre at x, y, turned clockwise by `angle` degrees."""

    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0.0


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
    """`links[paw]` holds the indexes of the spaces that a paw print touches.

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

    @property
    def fault(self) -> tuple[str, str] | None:
        """The place and cause of the first thing that makes the board unplayable, if any."""
        if self.game not in SPOT_COUNTS:
            return "", f"the game must be {' or '.join(SPOT_COUNTS)}"
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            return "", f"a map is {MIN_SIDE} to {MAX_SIDE} pixels a side; use Map > Resize Map"
        if len(self.spots) > MAX_SPOTS:
            return "", f"a map holds at most {MAX_SPOTS} objects"
        if len(self.prints) > MAX_PRINTS or not all(map(_is_sound, self.prints)):
            return "prints", f"there are at most {MAX_PRINTS}, each with a size and near the map"
        return self._spot_fault() or self._count_fault() or self._link_fault()

    def _spot_fault(self) -> tuple[str, str] | None:
        for spot in self.spots:
            if spot.kind not in SPOT_COUNTS[self.game]:
                return _place(spot), f"this class has no use in a {self.game} map"
            if not (MIN_SIDE <= spot.width <= MAX_SIDE and MIN_SIDE <= spot.height <= MAX_SIDE):
                sides = f"{MIN_SIDE} to {MAX_SIDE} pixels a side"
                return _place(spot), f"draw it as a rectangle of {sides}"
            if not (0 <= spot.x <= self.width and 0 <= spot.y <= self.height):
                way_out = "move it, or use Map > Resize Map"
                return _place(spot), f"its centre lies outside the map; {way_out}"
            if not -360 <= spot.angle <= 360:
                return _place(spot), "its rotation must be from -360 to 360 degrees"
        return None

    def _count_fault(self) -> tuple[str, str] | None:
        counts = Counter(spot.kind for spot in self.spots)
        for kind, (fewest, most) in SPOT_COUNTS[self.game].items():
            if counts[kind] > most:
                return _place(self.all(kind)[most]), f"one too many: a map has at most {most}"
            if counts[kind] < fewest:
                return f"class {kind!r}", f"the map needs {fewest} and has {counts[kind]}"
        return None

    def _link_fault(self) -> tuple[str, str] | None:
        paws, spaces = self.all("paw"), self.all("space")
        if len(self.links) != len(paws):
            return "links", "there must be one list of spaces for each paw print"
        for paw, touched in zip(paws, self.links, strict=True):
            if not touched:
                return _place(paw), "it touches no space; list some in its property 'touches'"
            if len(set(touched)) < len(touched):
                return _place(paw), "it touches the same space twice"
            if not all(0 <= space < len(spaces) for space in touched):
                return _place(paw), "it touches a space that is not on the board"
        for index, space in enumerate(spaces):
            if not any(index in touched for touched in self.links):
                return _place(space), "no paw print touches it"
        return None


def _is_sound(picture: Print) -> bool:
    numbers = picture.x, picture.y, picture.width, picture.height, picture.angle
    near = all(abs(number) <= 10 * MAX_SIDE for number in numbers)
    return near and min(picture.width, picture.height) > 0 and 0 <= picture.opacity <= 1


def _place(spot: Spot) -> str:
    return f"{spot.kind[:40]} {spot.name[:100]!r}"
