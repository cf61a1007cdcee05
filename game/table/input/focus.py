"""Keys and pads: a visible focus that presses and releases like any other pointer."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.table.geometry import Box, Point
from game.table.input.hands import Hands
from game.table.input.inputs import Cancel, Move, Pointer, Press, Push, Release, Verb
from game.table.motion.piece import Piece
from game.table.motion.pieces import Pieces
from game.table.motion.place import Key

_DIRECTIONS = {Verb.UP: (0, -1), Verb.DOWN: (0, 1), Verb.LEFT: (-1, 0), Verb.RIGHT: (1, 0)}
_STEER_SPEED, _STEER_STEP = 620.0, 30.0
_FIRST_REPEAT, _REPEAT = 0.45, 0.16


class Stop(NamedTuple):
    """Somewhere the focus can rest: a piece, or a target of the piece in hand."""

    key: Key
    box: Box
    piece: Piece | None = None

    @property
    def acts(self) -> bool:
        return self.piece is None or bool(self.piece.place.grip and self.piece.place.grip.acts)

    @property
    def glows(self) -> bool:
        return self.piece is None or self.piece.place.glow is not None


class Focus:
    def __init__(
        self, pointer: Pointer, pieces: Pieces, hands: Hands, arrived: Callable[[Piece], None]
    ) -> None:
        self.pointer = pointer
        self.stop: Stop | None = None
        self._pieces, self._hands, self._arrived = pieces, hands, arrived
        self._held: dict[Verb, float] = {}
        self._pressed_at: Point | None = None
        self._glowing: set[Key] = set()

    @property
    def busy(self) -> bool:
        return bool(self._held)

    @property
    def steered(self) -> Piece | None:
        piece = self._hands.chosen.get(self.pointer)
        return piece if piece and piece.place.grip and piece.place.grip.roams else None

    def stops(self) -> list[Stop]:
        chosen = self._hands.chosen.get(self.pointer)
        if chosen and chosen.place.grip:
            targets = enumerate(chosen.place.grip.targets)
            return [Stop(("target", index), target.mark or target.box) for index, target in targets]
        stops = [
            Stop(piece.place.key, piece.place.footprint.centred(piece.home), piece)
            for piece in self._pieces.touchable()
            if (grip := piece.place.grip) and (grip.acts or grip.zoom) and not grip.slide
        ]
        return sorted(stops, key=lambda stop: (round(stop.box.y / 60), stop.box.x))

    def push(self, push: Push) -> bool:
        """Whether the push was for the focus."""
        if push.verb is Verb.ACCEPT:
            self._accept(push.down)
        elif not push.down:
            self._held.pop(push.verb, None)
        elif push.verb is Verb.BACK and self.pointer in self._hands.chosen:
            self._hands.handle(Cancel(self.pointer))
        elif push.verb in _DIRECTIONS:
            self._held[push.verb] = _FIRST_REPEAT
            self._go(_DIRECTIONS[push.verb])
        elif push.verb in (Verb.NEXT, Verb.PREVIOUS):
            self._cycle(1 if push.verb is Verb.NEXT else -1)
        else:
            return False
        self.recheck()
        return True

    def let_go(self) -> None:
        self._held.clear()
        self._pressed_at = None

    def step(self, seconds: float) -> None:
        for verb in list(self._held):
            self._held[verb] -= seconds
            if self.steered:
                self._steer(_DIRECTIONS[verb], _STEER_SPEED * seconds)
            elif self._held[verb] <= 0:
                self._held[verb] = _REPEAT
                self._go(_DIRECTIONS[verb])

    def recheck(self) -> None:
        """Stays where it is, unless that is gone or new things have begun to glow."""
        stops = self.stops()
        glowing = {stop.key for stop in stops if stop.glows and stop.acts}
        fresh, self._glowing = glowing - self._glowing, glowing
        same = next((stop for stop in stops if self.stop and stop.key == self.stop.key), None)
        if same and (same.key in glowing or not fresh):
            self._rest_on(same)
            return
        here = self.stop.box.centre if self.stop else self._hands.area.centre
        wanted = [stop for stop in stops if stop.key in glowing]
        if wanted or stops:
            self._rest_on(min(wanted or stops, key=lambda stop: math.dist(stop.box.centre, here)))
        else:
            self.stop = None

    def _accept(self, down: bool) -> None:
        if down and (self.stop or self.steered):
            if self.steered:
                self._hands.handle(Cancel(self.pointer))  # it stays where it was steered
                return
            assert self.stop
            piece = self.stop.piece
            self._pressed_at = self._pieces.spot_on(piece) if piece else self.stop.box.centre
            self._hands.handle(Press(self.pointer, self._pressed_at))
        elif not down and self._pressed_at:
            point, self._pressed_at = self._pressed_at, None
            self._hands.handle(Release(self.pointer, point))

    def _go(self, direction: Point) -> None:
        if self.steered:
            self._steer(direction, _STEER_STEP)
        if self.stop is None:
            return
        ahead = []
        for stop in self.stops():
            across, down = stop.box.x - self.stop.box.x, stop.box.y - self.stop.box.y
            along = across * direction[0] + down * direction[1]
            aside = abs(across * direction[1] + down * direction[0])
            if along > 1:
                ahead.append((along + 2.5 * aside + 2000 * (aside > 2 * along), stop))
        if ahead:
            self._rest_on(min(ahead, key=lambda pair: pair[0])[1])

    def _cycle(self, step: int) -> None:
        here = self.stop.key if self.stop else None
        stops = [stop for stop in self.stops() if stop.acts or stop.key == here]
        if stops:
            index = next((index for index, stop in enumerate(stops) if stop.key == here), -step)
            self._rest_on(stops[(index + step) % len(stops)])

    def _steer(self, direction: Point, distance: float) -> None:
        if piece := self.steered:
            x, y = piece.home
            point = x + direction[0] * distance, y + direction[1] * distance
            self._hands.handle(Move(self.pointer, point))

    def _rest_on(self, stop: Stop) -> None:
        is_new = self.stop is None or stop.key != self.stop.key
        self.stop = stop
        if is_new:
            self._hands.hover(self.pointer, stop.piece)
            if stop.piece:
                self._arrived(stop.piece)
