"""What a game asks of its maps."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game import paths
from game.core.board import MAX_PRINTS, MAX_SIDE, MAX_SPOTS, MIN_SIDE, SCENERY, Board, Print

Size = tuple[float, float]
# A place in a map, and what is wrong there.
Fault = tuple[str, str]
ONE = (1, 1)
BUTTON: Size = (70.0, 70.0)


class Figure(NamedTuple):
    """A piece that stands on the spots of one class, and can hide what lies behind it."""

    name: str
    on: str
    side: float
    rise: float


class Touching(NamedTuple):
    """Each spot of the class `by`, a `noun` to its player, lists some of the class `of`."""

    by: str
    noun: str
    of: str


@dataclass(frozen=True, kw_only=True)
class Room:
    """In the pixels of the game's own maps, which are `size` large."""

    size: Size
    # The prompt covers this much of the top.
    headroom: float = 0.0
    least: Mapping[str, Size]
    # The classes that are played from in the same step.
    rivals: tuple[tuple[str, ...], ...]
    # The width over the height of the cards that lie in a class.
    shapes: Mapping[str, float] = field(default_factory=dict)
    # The classes whose cards turn with them.
    turned: tuple[str, ...] = ()
    # The classes that hold three pieces side by side.
    rows: tuple[str, ...] = ()
    figure: Figure | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class MapPlan:
    game: str
    # The fewest and the most spots of each class. Any map may have scenery too.
    counts: Mapping[str, tuple[int, int]]
    room: Room
    # The names of the maps in `folder` that set-up offers.
    ours: tuple[str, ...]
    folder: Path = field(default_factory=paths.levels)
    # What fills the class `board` unless a map has a picture. Without it the game draws the ground.
    picture: str = ""
    can_turn: tuple[str, ...] = ()
    touching: Touching | None = None

    @cached_property
    def classes(self) -> dict[str, tuple[int, int]]:
        return {**self.counts, SCENERY: (0, MAX_SPOTS)}

    def fault(self, board: Board) -> Fault | None:
        """The first thing that makes the board unplayable, if any."""
        if not _has_a_fair_size(board.width, board.height):
            return "", f"a map is {MIN_SIDE} to {MAX_SIDE} pixels a side; use Map > Resize Map"
        if len(board.spots) > MAX_SPOTS:
            return "", f"a map holds at most {MAX_SPOTS} objects"
        if len(board.prints) > MAX_PRINTS or not all(map(_is_sound, board.prints)):
            return "prints", f"there are at most {MAX_PRINTS}, each with a size and near the map"
        return next(self._spot_faults(board), None) or next(self._link_faults(board), None)

    def _spot_faults(self, board: Board) -> Iterator[Fault]:
        for spot in board.spots:
            if spot.kind not in self.classes:
                yield spot.place, f"this class has no use in a {self.game} map"
            if not _has_a_fair_size(spot.width, spot.height):
                yield (
                    spot.place,
                    f"draw it as a rectangle of {MIN_SIDE} to {MAX_SIDE} pixels a side",
                )
            if not (0 <= spot.x <= board.width and 0 <= spot.y <= board.height):
                yield (
                    spot.place,
                    "its centre lies outside the map; move it, or use Map > Resize Map",
                )
            if not -360 <= spot.angle <= 360:
                yield spot.place, "its rotation must be from -360 to 360 degrees"
        counts = Counter(spot.kind for spot in board.spots)
        for kind, (fewest, most) in self.classes.items():
            if counts[kind] > most:
                yield board.all(kind)[most].place, f"one too many: a map has at most {most}"
            if counts[kind] < fewest:
                yield f"class {kind!r}", f"the map needs {fewest} and has {counts[kind]}"

    def _link_faults(self, board: Board) -> Iterator[Fault]:
        if self.touching is None:
            if board.links:
                yield "links", f"a {self.game} map has none"
            return
        by, noun, of = self.touching
        touchers, spots = board.all(by), board.all(of)
        if len(board.links) != len(touchers):
            yield "links", f"there must be one list of {of}s for each {noun}"
        for toucher, touched in zip(touchers, board.links, strict=True):
            if not touched:
                yield toucher.place, f"it touches no {of}; list some in its property 'touches'"
            if len(set(touched)) < len(touched):
                yield toucher.place, f"it touches the same {of} twice"
            if not all(0 <= index < len(spots) for index in touched):
                yield toucher.place, f"it touches a {of} that is not on the board"
        for index, spot in enumerate(spots):
            if not any(index in touched for touched in board.links):
                yield spot.place, f"no {noun} touches it"


# By the names of their games.
Plans = Mapping[str, MapPlan]


def _has_a_fair_size(width: float, height: float) -> bool:
    return MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE


def _is_sound(picture: Print) -> bool:
    numbers = picture.x, picture.y, picture.width, picture.height, picture.angle
    near = all(abs(number) <= 10 * MAX_SIDE for number in numbers)
    return near and min(picture.width, picture.height) > 0 and 0 <= picture.opacity <= 1
