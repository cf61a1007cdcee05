"""What a touched piece shows of itself: its large picture, and trails to what it has to do with."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.geometry import Box, Point
from game.table.input.hands import Hands
from game.table.motion.piece import Piece
from game.table.motion.place import Key, Place
from game.table.theme import Layer

# A tap is over at once, so what it shows stays this long.
_LINGERS = 1.8
_BEAD, _BEAD_GAP, _BOW = 22.0, 36.0, 0.13
_TRAIL_SECONDS = 0.3


class Bead(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(22)
        canvas.rounded(box, 11, theme.WHITE)
        canvas.rounded(box.inset(3.5), 7.5, theme.POINTER)


def trail(key: Key, start: Point, end: Point) -> Iterator[Place]:
    """Beads that run in a bow from one point to the other."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = round(math.hypot(across, down) / _BEAD_GAP)
    for index in range(1, count):
        share = index / count
        bow = 4 * _BOW * share * (1 - share) * math.copysign(1, across)
        x, y = start[0] + across * share + down * bow, start[1] + down * share - across * bow
        yield Place(
            ("bead", key, index), Bead(), Box.square(x, y, _BEAD), Layer.POINTERS,
            delay=_TRAIL_SECONDS * share, fixed=True, fade_in=0.05, fade_out=0.05,
        )  # fmt: skip


class PointingOut:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._piece: Piece | None = None
        self._places: Sequence[Place] | None = ()
        self._left = 0.0

    @property
    def places(self) -> Sequence[Place]:
        """A piece that is carried off leaves no trail behind."""
        if self._places is None:
            grip = self._piece.place.grip if self._piece and not self._piece.leaving else None
            self._places = list(grip.shows()) if grip and grip.shows else ()
        piece = self._piece
        if piece and piece.held and not piece.place.box.contains(piece.position):
            return [each for each in self._places if not isinstance(each.look, Bead)]
        return self._places

    def show(self, places: Iterable[Place], seconds: float) -> None:
        """Until then, or until a piece is touched or the table changes."""
        self._piece, self._places, self._left = None, list(places), seconds

    def look_again(self) -> None:
        self._places = None

    def step(self, seconds: float) -> None:
        pressed = self._hands.pressed_by_people()
        hovered = [piece for piece, _ in self._hands.hovers.values()]
        # A pointer that merely rests on something does not drive out what is lingering.
        for piece in pressed or (hovered if self._left <= 0 else ()):
            if piece.place.grip and piece.place.grip.shows:
                self._left = _LINGERS if pressed else 0.0
                if piece is not self._piece:
                    self._piece, self._places = piece, None
                return
        self._left -= seconds
        if self._left <= 0:
            self._piece, self._places = None, ()


def clear_of(size: Point, wanted: Sequence[Box], near: Box, area: Box) -> Box:
    """Where a large picture hides least of what is wanted, and then is nearest to its piece."""
    room = area.inset(size[0] / 2 + 16, size[1] / 2 + 16)

    def cost(box: Box) -> float:
        hidden = sum(box.shared_area(each) for each in wanted) + 9 * box.shared_area(near)
        return hidden + 12 * math.dist(box.centre, near.centre)

    spots = (
        Box(room.left + room.width * across / 16, room.top + room.height * down / 4, *size)
        for across, down in product(range(17), range(5))
    )
    return min(spots, key=cost)
