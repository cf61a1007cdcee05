"""What a frame shows of a piece: its true picture, or its last one while that is being made."""

import time
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from game.table.drawing.compositor import Bounds, Item
from game.table.drawing.looks import Nothing
from game.table.drawing.painter import Need, OutOfTime, Unpainted
from game.table.drawing.sprites import Sprites
from game.table.geometry import Point
from game.table.motion.piece import Piece
from game.table.motion.portrayal import centre_of, portray

_LONGEST_IN_ONE_POSE = 0.06


class _Picture(NamedTuple):
    items: list[Item]
    centre: Point
    opacity: float


class Likeness:
    def __init__(self, piece: Piece) -> None:
        self._piece = piece
        self._last = _Picture([], (0.0, 0.0), 0.0)
        self._ordered: Future[_Picture] | None = None
        self._expected: object = None
        # When it first lacked its true picture, if it does.
        self.behind_since: float | None = None

    @property
    def is_being_painted(self) -> bool:
        return self._ordered is not None

    @property
    def is_blank(self) -> bool:
        return not self._last.items

    @property
    def waited(self) -> float:
        return time.perf_counter() - self.behind_since if self.behind_since else 0.0

    def items(self, sprites: Sprites) -> list[Item]:
        """Afterwards `behind_since` says whether they only stand in."""
        piece, painter, since = self._piece, sprites.painter, self.behind_since
        painter.longest_wait = max(painter.longest_wait, self.waited)
        if self._ordered and self._ordered.done():
            ordered, self._ordered = self._ordered, None
            if not ordered.cancelled():
                self._last, since = ordered.result(), None
        if self._ordered is None:
            try:
                with painter.left_to_paint(must_pose=self.waited > _LONGEST_IN_ONE_POSE):
                    if self._last.items and not piece.moving:
                        painter.before_posing()  # a puppet's breath can wait for a quieter frame
                    self._last = _picture_of(piece, sprites)
                self.behind_since = None
            except Unpainted:
                job = partial(_picture_of, piece.snapshot(), sprites)
                self._ordered = painter.order(job, Need.NOW)
                self.behind_since = since or time.perf_counter()
            except OutOfTime:
                self.behind_since = since or time.perf_counter()
        self._expect(sprites)
        return self._last.items if self.behind_since is None else self._standing_in(sprites)

    def _expect(self, sprites: Sprites) -> None:
        """A look that is still face down, or waits to come in, is painted meanwhile."""
        piece, look = self._piece, self._piece.place.look
        if look == self._expected or not (sprites.painter.in_background and piece.place.opacity):
            return
        self._expected, size = look, sprites.size_of(piece.paint_box)
        if not (isinstance(look, Nothing) or self._ordered or sprites.has_face(look, size)):
            at_rest = Piece(piece.place, 0)
            at_rest.paint_box = piece.paint_box
            sprites.painter.order(partial(portray, at_rest, sprites), Need.SOON)

    def _standing_in(self, sprites: Sprites) -> list[Item]:
        now, then = centre_of(self._piece, sprites), self._last.centre
        order, opacity = self._piece.order, self._piece.opacity
        across, down = round(now[0] - then[0]), round(now[1] - then[1])

        def moved(bounds: Bounds) -> Bounds:
            return bounds[0] + across, bounds[1] + down, bounds[2], bounds[3]

        def faded(alpha: int) -> int:
            return min(255, round(alpha * opacity / self._last.opacity))

        def solid_part(solid: Bounds | None) -> Bounds | None:
            return moved(solid) if solid and opacity == 1 else None

        return [
            Item(what, moved(bounds), faded(alpha), order, solid_part(solid))
            for what, bounds, alpha, _, solid in self._last.items
        ]


def _picture_of(piece: Piece, sprites: Sprites) -> _Picture:
    return _Picture(portray(piece, sprites), centre_of(piece, sprites), piece.opacity)
