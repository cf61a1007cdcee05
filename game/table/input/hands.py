"""The gesture layer: presses, moves and releases become taps, drags and drops."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from game.table.geometry import Box, Point
from game.table.input.inputs import Cancel, Move, Pointer, Press, Release
from game.table.motion.piece import Piece
from game.table.motion.pieces import Pieces
from game.table.motion.place import Action, Grip, Target

WOBBLE = 26.0
SNAP = 70.0
ZOOM_SECONDS = 0.7
# A press longer than this was for looking at the zoom, and is no tap.
LOOK_SECONDS = 1.6
_FLICK_SPEED, _FLICK_SECONDS = 1100.0, 0.32
_REPEAT_SECONDS, _REPEAT_DISTANCE = 0.42, 36.0
_HUSH_SECONDS = 0.9
# Let go beyond this share of a turn, a board falls over.
_TIPPING_POINT = 0.3
_NO_GRIP = Grip()


class Manners:
    """Tells a meant tap from a finger that is still drumming. Every table shares one."""

    def __init__(self) -> None:
        self.now = 0.0
        self._last: tuple[float, Point] = (-math.inf, (0.0, 0.0))
        self._hushed_until = -math.inf

    def hush(self) -> None:
        """The turn has passed: no tap is a move until the tapping has paused."""
        self._hushed_until = self.now + _HUSH_SECONDS

    def acted(self, point: Point) -> None:
        self._last = self.now, point

    def is_repeat(self, point: Point) -> bool:
        when, where = self._last
        if self.now - when < _REPEAT_SECONDS and math.dist(point, where) < _REPEAT_DISTANCE:
            self._last = self.now, where
            return True
        return False

    def is_hushed(self) -> bool:
        if self.now < self._hushed_until:
            self.hush()
            return True
        return False


@dataclass
class Hold:
    piece: Piece
    start: Point
    # From the pointer to the piece's centre, were the piece at its usual size.
    offset: Point
    since: float
    # The press was stray, so it can still become a drag but never a tap.
    stray: bool
    was_chosen: bool
    dragged: bool = False
    trail: deque[tuple[float, Point]] = field(default_factory=lambda: deque(maxlen=12))

    @property
    def grip(self) -> Grip:
        return self.piece.place.grip or _NO_GRIP

    def speed(self, now: float) -> Point:
        recent = [sample for sample in self.trail if now - sample[0] < 0.09]
        if len(recent) < 2 or recent[-1][0] - recent[0][0] < 0.008:
            return 0.0, 0.0
        (began, start), (ended, end) = recent[0], recent[-1]
        return (end[0] - start[0]) / (ended - began), (end[1] - start[1]) / (ended - began)


class Hands:
    def __init__(
        self, pieces: Pieces, manners: Manners, hear: Callable[[Piece, str], None]
    ) -> None:
        self._pieces, self._manners, self._hear = pieces, manners, hear
        self.area = Box(0, 0, 0, 0)
        self.holds: dict[Pointer, Hold] = {}
        # For each device, the piece that a first tap picked up.
        self.chosen: dict[Pointer, Piece] = {}
        self.hovers: dict[Pointer, tuple[Piece, float]] = {}
        self.allows: Callable[[Pointer, Grip], bool] = lambda pointer, grip: True
        # Whose gesture is being carried out, while a grip's callback runs.
        self.acting: Pointer | None = None

    def handle(self, event: Press | Move | Release | Cancel) -> bool:
        """Whether the event met a piece."""
        match event:
            case Press():
                return self._press(event.pointer, event.point)
            case Move():
                return self._move(event.pointer, event.point)
            case Release():
                return self._release(event.pointer, event.point)
            case Cancel():
                self._cancel(event.pointer)
                return False

    def step(self) -> None:
        for hold in self.holds.values():
            if hold.piece.scale.speed:
                self._carry(hold)  # it grows about the point where it is held

    def recheck(self) -> None:
        """After a new layout: lets go of what can no longer be held."""
        touchable = set(self._pieces.touchable())
        for pointer, hold in list(self.holds.items()):
            if hold.piece not in touchable or (hold.piece.held and not hold.grip.lifts):
                self._let_go(pointer)
        for device, piece in list(self.chosen.items()):
            grip = piece.place.grip or _NO_GRIP
            if piece not in touchable or not (grip.targets or grip.roams):
                self._unchoose(device)
        for pointer, (piece, _) in list(self.hovers.items()):
            if piece not in touchable:
                self.hover(pointer, None)

    def in_hand(self) -> list[Piece]:
        return [hold.piece for hold in self.holds.values() if hold.dragged] + [
            *self.chosen.values()
        ]

    def pressed_by_people(self) -> list[Piece]:
        held = [hold.piece for pointer, hold in self.holds.items() if pointer.kind != "ghost"]
        return [*held, *self.chosen.values()]

    def zoomed(self) -> Piece | None:
        if self.in_hand():
            return None
        resting = [
            (hold.piece, hold.since) for at, hold in self.holds.items() if at.kind != "ghost"
        ]
        for piece, since in resting or self.hovers.values():
            grip = piece.place.grip
            if grip and grip.zoom and self._manners.now - since >= ZOOM_SECONDS:
                return piece
        return None

    def hover(self, pointer: Pointer, piece: Piece | None) -> None:
        before = self.hovers.get(pointer)
        if before and before[0] is not piece:
            del self.hovers[pointer]
            before[0].hovered = False
            before[0].wake()
        if piece and pointer not in self.hovers:
            self.hovers[pointer] = piece, self._manners.now
            grip = piece.place.grip or _NO_GRIP
            responds = bool(grip.tap or grip.acts) and not grip.beckons
            piece.hovered = responds and self.allows(pointer, grip)
            piece.wake()

    def _press(self, pointer: Pointer, point: Point) -> bool:
        self._let_go(pointer)
        self.hover(pointer, None)
        piece, chosen = self._pieces.at(point), self.chosen.get(pointer.device)
        grip = (piece and piece.place.grip) or _NO_GRIP
        by_person = pointer.kind != "ghost"
        repeat = by_person and not grip.repeats and self._manners.is_repeat(point)
        hushed = by_person and self._manners.is_hushed() and grip.seat is not None
        if chosen and not repeat and self._put_down(pointer, chosen, piece, point):
            return True
        if piece is None or any(hold.piece is piece for hold in self.holds.values()):
            return piece is not None
        if not self.allows(pointer, grip):
            grip = _NO_GRIP
        scale = piece.scale.value
        offset = (piece.x.value - point[0]) / scale, (piece.y.value - point[1]) / scale
        stray = repeat or hushed or grip is _NO_GRIP
        self.holds[pointer] = Hold(piece, point, offset, self._manners.now, stray, piece is chosen)
        for device in [device for device, other in self.chosen.items() if other is piece]:
            self._unchoose(device)
        piece.held, piece.pressed = grip.lifts, bool(grip.tap) and not (grip.lifts or grip.beckons)
        piece.wake()
        if grip.lifts:
            self._hear(piece, "lift")
        self._slide(grip, piece, point)
        return True

    def _put_down(self, pointer: Pointer, chosen: Piece, under: Piece | None, point: Point) -> bool:
        """The second tap. Says whether that was all it did."""
        grip = chosen.place.grip or _NO_GRIP
        other = under.place.grip if under and under is not chosen else None
        if grip.roams:
            self._unchoose(pointer.device)
            if other and other.acts:
                return False
            self._park(chosen, point)
            self._manners.acted(point)
            return True
        if under is chosen:
            return False
        self._unchoose(pointer.device)
        if target := _nearest(grip.targets, [point], WOBBLE):
            self._act(pointer, target.drop, point)
        elif not (other and other.acts):
            self._refuse(pointer, chosen)
        return bool(target) or not (other and other.acts)

    def _move(self, pointer: Pointer, point: Point) -> bool:
        hold, chosen = self.holds.get(pointer), self.chosen.get(pointer)
        if hold:
            if not hold.trail or hold.trail[-1][1] != point:
                hold.trail.append((self._manners.now, point))
            hold.dragged |= hold.piece.held and math.dist(point, hold.start) > WOBBLE
            self._carry(hold)
            self._slide(hold.grip, hold.piece, point)
            if hold.grip.other_side and not hold.stray:
                _peel(hold, point)
        elif chosen and chosen.place.grip and chosen.place.grip.roams:
            chosen.parked = self._on_table(point)
            chosen.wake()
        elif pointer.kind == "mouse":
            self.hover(pointer, self._pieces.at(point))
        return bool(hold or chosen)

    def _carry(self, hold: Hold) -> None:
        if hold.piece.held:
            (x, y), scale = hold.trail[-1][1] if hold.trail else hold.start, hold.piece.scale.value
            centre = x + hold.offset[0] * scale, y + hold.offset[1] * scale
            if hold.grip.track:
                centre = Box(*centre, 0, 0).kept_inside(hold.grip.track).centre
            hold.piece.carry_to(centre, hold.speed(self._manners.now))

    def _release(self, pointer: Pointer, point: Point) -> bool:
        if pointer not in self.holds:
            return False
        self._move(pointer, point)
        hold = self.holds[pointer]
        peeled, other_side = hold.piece.peeled, hold.grip.other_side
        if other_side and peeled > _TIPPING_POINT:
            hold.piece.peeled = 0.0
            self._let_go(pointer)
            self._act(pointer, hold.grip.tap, point)
            hold.piece.peeled = peeled
            hold.piece.let_fall(other_side, over=True)
            return True
        self._let_go(pointer)
        if peeled:
            return True
        if not self.area.contains(point):
            hold.piece.parked = None
        elif hold.dragged:
            self._drop(pointer, hold, point)
        elif hold.piece.covers(point, 2 * WOBBLE):
            self._tap(pointer, hold, point)
        return True

    def _tap(self, pointer: Pointer, hold: Hold, point: Point) -> None:
        grip, piece = hold.grip, hold.piece
        if hold.was_chosen:
            if hold.stray:
                self._choose(pointer.device, piece)
        elif grip.zoom and self._manners.now - hold.since > LOOK_SECONDS:
            return
        elif hold.stray or grip.idle:
            self._hear(piece, "poke")
            if not hold.stray:
                self._act(pointer, grip.tap, point)
        elif grip.tap:
            self._hear(piece, "press")
            self._act(pointer, grip.tap, point)
        elif len(grip.targets) == 1:
            self._act(pointer, grip.targets[0].drop, point)
        elif piece.parked and (below := self._beckoned_to(pointer, point)):
            self._act(pointer, below.tap, point)
        elif grip.targets or grip.roams:
            self._choose(pointer.device, piece)
            self._manners.acted(point)
        else:
            self._refuse(pointer, piece)

    def _beckoned_to(self, pointer: Pointer, point: Point) -> Grip | None:
        """Keys and pads reach what lies below by the focus, and tap a mask only to steer it."""
        below = self._pieces.beckoning_at(point) if pointer.kind in ("mouse", "touch") else None
        return below.place.grip if below else None

    def _drop(self, pointer: Pointer, hold: Hold, point: Point) -> None:
        grip, piece = hold.grip, hold.piece
        if grip.roams:
            self._park(piece, point if piece.place.box.contains(point) else piece.position)
            return
        target = _nearest(grip.targets, [point, piece.position], SNAP)
        speed = hold.speed(self._manners.now)
        if target is None and math.hypot(*speed) > _FLICK_SPEED:
            times = (_FLICK_SECONDS * step / 8 for step in range(1, 9))
            path = [(point[0] + speed[0] * time, point[1] + speed[1] * time) for time in times]
            target = next(filter(None, (_nearest(grip.targets, [at], SNAP) for at in path)), None)
        if target:
            self._act(pointer, target.drop, point)
        elif piece.place.box.contains(piece.position) and not hold.stray:
            self._tap(pointer, hold, point)  # it never left its place: a very wobbly tap
        else:
            self._refuse(pointer, piece)

    def _park(self, piece: Piece, point: Point) -> None:
        piece.parked = None if piece.place.box.contains(point) else self._on_table(point)
        piece.wake()

    def _on_table(self, point: Point) -> Point:
        return Box(*point, 0, 0).kept_inside(self.area.inset(60)).centre

    def _refuse(self, pointer: Pointer, piece: Piece) -> None:
        refuse = piece.place.grip.refuse if piece.place.grip else None
        self._hear(piece, "shake" if refuse else "poke")
        self._act(pointer, refuse, None)

    def _slide(self, grip: Grip, piece: Piece, point: Point) -> None:
        if grip.slide:
            box = piece.place.box
            grip.slide(min(1.0, max(0.0, (point[0] - box.left) / box.width)))

    def _act(self, pointer: Pointer, action: Action | None, point: Point | None) -> None:
        if point and pointer.kind != "ghost":
            self._manners.acted(point)
        if action:
            self.acting = pointer
            action()
            self.acting = None

    def _choose(self, device: Pointer, piece: Piece) -> None:
        self._unchoose(device)
        self.chosen[device], piece.chosen = piece, True
        piece.wake()

    def _unchoose(self, device: Pointer) -> None:
        if piece := self.chosen.pop(device, None):
            piece.chosen = False
            piece.wake()

    def _let_go(self, pointer: Pointer) -> Hold | None:
        hold = self.holds.pop(pointer, None)
        if hold:
            if hold.dragged:
                hold.piece.flying_over = hold.piece.place.z
            if hold.piece.peeled and hold.grip.other_side:
                hold.piece.let_fall(hold.grip.other_side, over=False)
            hold.piece.held = hold.piece.pressed = False
            hold.piece.wake()
        return hold

    def _cancel(self, pointer: Pointer | None) -> None:
        people = {
            each for each in (*self.holds, *self.chosen, *self.hovers) if each.kind != "ghost"
        }
        for each in people if pointer is None else {pointer}:
            self._let_go(each)
            self._unchoose(each)
            self.hover(each, None)


def _peel(hold: Hold, point: Point) -> None:
    """The edge that is held stays under the pointer while the piece turns about its middle."""
    piece, box = hold.piece, hold.piece.place.box
    if piece.old_look is None and (piece.peeled or abs(point[0] - hold.start[0]) > WOBBLE):
        piece.turn_sign = 1 if hold.start[0] < box.x else -1
        reach = max(abs(hold.start[0] - box.x), box.width / 4)
        cosine = 1 - piece.turn_sign * (point[0] - hold.start[0]) / reach
        piece.peeled = max(0.001, math.acos(max(-1, min(1, cosine))) / math.pi)
        piece.pressed = False
        piece.wake()


def _nearest(targets: tuple[Target, ...], points: list[Point], within: float) -> Target | None:
    """The earlier of two points counts for more."""
    scored = [
        (target.box.distance(point), rank, math.dist(point, target.box.centre), index)
        for index, target in enumerate(targets)
        for rank, point in enumerate(points)
    ]
    best = min(scored, default=None)
    return targets[best[3]] if best and best[0] <= within else None
