"""All the pieces on one table, and how a new layout is matched to them."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from operator import attrgetter

from game.table.drawing.compositor import Item
from game.table.drawing.looks import Puppet
from game.table.drawing.sprites import Sprites
from game.table.geometry import Point
from game.table.motion.likeness import Likeness
from game.table.motion.piece import Piece
from game.table.motion.place import Key, Place

# A small finger may miss by this much.
_REACH = 10.0
_NUDGE_REACH, _NUDGE_SPEED, _MOST_NUDGED = 70.0, 110.0, 2
_SPOTS = (0.0, -0.25, 0.25, -0.42, 0.42)


class Pieces:
    def __init__(self, hear: Callable[[Piece, str], None]) -> None:
        self._hear = hear
        self._groups: defaultdict[str, dict[Key, Piece]] = defaultdict(dict)
        self._leaving: list[Piece] = []
        self._serials = count()
        self._stacked: list[Piece] = []
        self._items: list[Item] | None = None
        self._alive: list[Piece] = []
        self._likenesses: dict[Piece, Likeness] = {}
        # Those whose pictures only stand in.
        self._behind: dict[Piece, Likeness] = {}

    @property
    def placed(self) -> dict[Key, Piece]:
        """The scene's own pieces."""
        return self._groups["scene"]

    @property
    def moving(self) -> bool:
        return any(piece.moving for piece in self._stacked)

    @property
    def has_gaps(self) -> bool:
        """Whether a piece that should show has no picture yet."""
        return any(likeness.is_blank for likeness in self._behind.values())

    @property
    def puppets(self) -> list[Piece]:
        return [each for each in self._alive if each.place.rider is None or each.is_fondled]

    @property
    def flying(self) -> Piece | None:
        return next((each for each in self.placed.values() if each.flying_over is not None), None)

    def arrange(self, places: Iterable[Place], group: str = "scene") -> None:
        before, after, new = self._groups[group], {}, []
        for place in places:
            piece = before.pop(place.key, None)
            if piece:
                self._send(piece, place)
                after[place.key] = piece
            else:
                new.append(place)
        for place in new:
            after[place.key] = self._take_over(place, before) or self._create(place, after)
        for piece in before.values():
            piece.leaving = True
            piece.held = piece.chosen = False
            piece.wake()
            self._leaving.append(piece)
        self._groups[group] = after
        self._restack()

    def step(self, seconds: float, calm: bool) -> None:
        held_up = self._held_up()
        for piece in self._stacked:
            if piece.moving and piece not in held_up:
                self._items = None
                piece.step(seconds, calm)
                if piece.just_landed:
                    piece.just_landed = False
                    self._hear(piece, "drop")
                    if piece.place.material == "card" and not calm:
                        self._nudge_neighbours(piece)
        if any(not piece.moving for piece in self._leaving):
            self._leaving = [piece for piece in self._leaving if piece.moving]
            self._restack()

    def settle(self) -> None:
        self._leaving.clear()
        self._restack()
        for piece in self._stacked:
            piece.settle()
        self.drop_pictures()

    def drop_pictures(self) -> None:
        """A scene and its pieces refer to each other, so their pictures would linger."""
        for piece in self._stacked:
            piece.items = None
        self._items, self._likenesses, self._behind = None, {}, {}

    def items(self, sprites: Sprites) -> list[Item]:
        behind, self._behind = self._behind, {}
        stale = [piece for piece in self._stacked if piece.items is None or piece in behind]
        # Time for posing may run out, so what is in a hand goes first, and then what has waited.
        stale.sort(key=lambda each: (not each.held, each in behind and -behind[each].waited))
        for piece in stale:
            if piece not in self._likenesses:
                self._likenesses[piece] = Likeness(piece)
            likeness, piece.order = self._likenesses[piece], _height(piece)
            piece.items, self._items = likeness.items(sprites), None
            if likeness.behind_since:
                self._behind[piece] = likeness
        if self._items is None:
            self._stacked.sort(key=attrgetter("order"))
            self._items = [item for piece in self._stacked for item in piece.items or ()]
        return self._items

    def touchable(self) -> list[Piece]:
        """Topmost first, down to the first piece that blocks."""
        floor = max((each.place.z for each in self.placed.values() if each.place.blocks), default=0)
        pieces = [
            piece
            for piece in self.placed.values()
            if piece.place.grip and piece.place.opacity and piece.place.z >= floor
        ]
        return sorted(pieces, key=_height, reverse=True)

    def at(self, point: Point) -> Piece | None:
        under = [piece for piece in self.touchable() if piece.covers(point, _REACH)]
        under.sort(key=lambda piece: not piece.covers(point))
        if under and under[0].place.grip and under[0].place.grip.roams:
            # A mask that was left lying about must not hide what can be played.
            playable = (each for each in under if each.place.grip and each.place.grip.acts)
            first = (each for each in playable if not (each.place.foil or _beckons(each)))
            return next(first, under[0])
        return under[0] if under else None

    def beckoning_at(self, point: Point) -> Piece | None:
        under = (each for each in self.touchable() if _beckons(each) and each.covers(point))
        return next(under, None)

    def spot_on(self, piece: Piece) -> Point:
        """A point at which a press takes this piece and no other, if there is one."""
        box = piece.box
        spots = [(box.x + x * box.width, box.y + y * box.height) for y in _SPOTS for x in _SPOTS]
        return next((spot for spot in spots if self.at(spot) is piece), box.centre)

    def _held_up(self) -> set[Piece]:
        """Nothing comes in unseen, and nothing leaves before what may take its place is there."""
        unpainted = [each for each, likeness in self._behind.items() if likeness.is_being_painted]
        unseen = {each for each in unpainted if self._behind[each].is_blank and not each.held}
        coming = any(not each.leaving and each.pose is None for each in unpainted)
        return unseen.union(self._leaving) if coming else unseen

    def _restack(self) -> None:
        living = [piece for group in self._groups.values() for piece in group.values()]
        self._stacked, self._items = living + self._leaving, None
        known = self._likenesses
        self._likenesses = {each: known[each] for each in self._stacked if each in known}
        self._alive = [
            each for each in living if each.place.rider or isinstance(each.place.look, Puppet)
        ]

    def _nudge_neighbours(self, landed: Piece) -> None:
        box = landed.place.box
        reach = box.inset(-_NUDGE_REACH)
        beside = [
            each
            for each in self.placed.values()
            if each.place.material == "card" and each.place.grip and not each.moving
            if reach.overlaps(each.place.box) and math.dist(each.home, box.centre) > box.width / 4
        ]
        beside.sort(key=lambda each: math.dist(each.home, box.centre))
        for each in beside[:_MOST_NUDGED]:
            push = _NUDGE_SPEED / math.dist(each.home, box.centre)
            each.x.speed, each.y.speed = (
                (each.home[0] - box.x) * push,
                (each.home[1] - box.y) * push,
            )
            each.wake()

    def _send(self, piece: Piece, place: Place) -> None:
        if place.side != piece.place.side and piece.opacity and place.opacity:
            self._hear(piece, "flip")
        piece.go_to(place)

    def _take_over(self, place: Place, vanished: dict[Hashable, Piece]) -> Piece | None:
        if place.kin is None:
            return None
        kin = [piece for piece in vanished.values() if piece.place.kin == place.kin]
        if not kin:
            return None

        def unlikeness(piece: Piece) -> tuple[bool, float]:
            return piece.place.look != place.look, math.dist(piece.position, place.box.centre)

        piece = vanished.pop(min(kin, key=unlikeness).place.key)
        self._send(piece, place)
        return piece

    def _create(self, place: Place, placed: dict[Key, Piece]) -> Piece:
        piece = Piece(place, next(self._serials))
        origin = placed.get(place.origin)
        piece.appear()
        if origin:
            piece.start_from(place.box.centred(origin.position).scaled(2), origin.z)
        elif place.start:
            piece.opacity = place.opacity
            piece.start_from(place.start, None if place.start == place.box else place.z)
        return piece


def _beckons(piece: Piece) -> bool:
    return bool(piece.place.grip and piece.place.grip.beckons)


def _height(piece: Piece) -> tuple[float, int]:
    return piece.z, piece.serial
