"""Writes an example as one would show it at a table: move a few things, then pause."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.games.purrfect.scene.faces import Back, Faces
from game.shell.menus.example import Step
from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.motion.place import Key, Place

PLAN = Box.at(0, 0, 1300, 540)
# Heights. A piece in flight is lifted by 30, and must still pass under the hand.
FURNITURE, CARDS, FIGURES, _HAND = 1.0, 10.0, 25.0, 90.0
_HAND_SIDE = 120.0
# From the fingertip to the middle of the hand's picture.
_TO_THE_PALM = 0.235 * _HAND_SIDE, 0.42 * _HAND_SIDE
_LIT_GROWTH = 1.1


class Card(NamedTuple):
    id: str
    copy: int


class Storyboard:
    def __init__(self, faces: Faces) -> None:
        self.faces, self.deck = faces, faces.deck
        self.steps: list[Step] = []
        self._things: dict[Key, Place] = {}
        self._lit: tuple[Key, ...] = ()
        self._copies = Counter[str]()

    def new(self, card: str) -> Card:
        self._copies[card] += 1
        return Card(card, self._copies[card])

    def put(self, place: Place) -> None:
        self._things[place.key] = place

    def remove(self, key: Key) -> None:
        self._things.pop(key, None)

    def lay(
        self, card: Card, box: Box, layer: float = 0, angle: float = 0, look: Look | None = None
    ) -> None:
        """Face up, unless it is given another look."""
        look = look or self.faces.cards[card.id]
        side, z = isinstance(look, Back), CARDS + layer
        self.put(Place(card, look, box, z, angle, rise=2, side=side, material="card"))

    def pop_up(self, key: Key, picture: str, box: Box, out_of: Key = None) -> None:
        self.put(Place(key, Picture(picture), box, FIGURES, rise=4, origin=out_of))

    def move(self, key: Key, box: Box) -> None:
        self.put(replace(self._things[key], box=box))

    def box_of(self, key: Key) -> Box:
        return self._things[key].box

    def light(self, *keys: Key) -> None:
        """These rise and glow, in place of any others."""
        self._lit = keys

    def pause(self) -> None:
        """All that has changed since the last pause moves at once."""
        self.steps.append(tuple(self._as_shown(place) for place in self._things.values()))

    def touch(self, key: Key, down: float = 0.1) -> None:
        """A pause in which the hand goes to this, a share of its height below its middle."""
        box = self.box_of(key)
        fingertip = Box.square(box.x, box.y + box.height * down, _HAND_SIDE)
        palm = fingertip.moved(*_TO_THE_PALM).kept_inside(PLAN)
        self.put(Place("hand", Picture("icons/hand-press"), palm, _HAND, rise=9))
        self.pause()
        self.remove("hand")

    def _as_shown(self, place: Place) -> Place:
        if place.key not in self._lit:
            return place
        return replace(place, box=place.box.scaled(_LIT_GROWTH), glow=theme.GLOW, rise=7)
