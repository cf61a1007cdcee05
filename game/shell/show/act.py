"""One act of the demo: a few steps, each a layout of real pieces, beside the invitation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.shell.show.invitation import TAP_SECONDS, hand_at, lay_out_invitation, share_out
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.drawing.canvas import Look
from game.table.drawing.materials import Daylight, Note
from game.table.geometry import Box, Frame, Point
from game.table.input.ghost import Ghost
from game.table.motion.place import Key, Place
from game.table.theme import Layer
from game.text.plain import length_of

_CAPTION_HEIGHT, _CAPTION_SIZE = 96.0, 52.0
_HAND = 250.0


class Slot(NamedTuple):
    """The invitation changes sides with every act, so that nothing burns in."""

    stage: Stage
    random: Random
    invites_on_left: bool


class Act(Scene):
    # How long each step lasts, unless a gesture ends it sooner.
    steps: Sequence[float]
    # A key under `demo.`, for words that are shown and spoken.
    caption = ""
    # The cat that holds up the invitation stays away from an act that it stars in.
    has_the_cat = False

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot.stage.kit)
        self.stage, self.random, self._on_left = slot
        self.step, self.is_over = 0, False
        self.hand = Ghost(0, self.table.handle)
        self._clock = self._in_step = 0.0
        self._drift = slot.random.uniform(-1, 1)

    @property
    def busy(self) -> bool:
        return True

    @property
    def is_ending(self) -> bool:
        return self.step + 1 > 0.8 * len(self.steps)

    @property
    def room(self) -> Box:
        """The action's share of the screen, which has one size for wide and one for upright."""
        room = share_out(self.area, self._on_left)[0]
        return room.cut_top(_CAPTION_HEIGHT + 20)[1] if self.caption else room

    @property
    def toward_the_invitation(self) -> int:
        return -1 if self._on_left else 1

    def at(self, step: int, room: Box) -> Iterable[Place]:
        raise NotImplementedError

    def backdrop(self) -> Look:
        return Daylight("materials/wood")

    def cue(self) -> None:
        """A step has begun: the time for sounds, sparks and gestures."""

    def rehearsed(self) -> Iterable[int]:
        """The steps that between them show every picture."""
        return range(len(self.steps))

    def lay_out(self, area: Box) -> Iterator[Place]:
        return self._all_at(self.step, bool(self._clock // TAP_SECONDS % 2))

    def later_places(self) -> Iterator[Place]:
        places = (each for step in self.rehearsed() for each in self._all_at(step, bool(step % 2)))
        yield from {(each.look, each.box.size, each.angle): each for each in places}.values()

    def surfaced(self) -> None:
        if self.caption:
            self.stage.say(self.stage.words(f"demo.{self.caption}"))
        self.cue()

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        self._in_step += seconds
        self.hand.step(seconds)
        hands = [hand_at("acting", self.hand.point, _HAND, self.hand.pressing)] * self.hand.busy
        self.table.pieces.arrange(hands, "hand")
        if self._in_step >= self.steps[self.step]:
            self.advance(self._in_step - self.steps[self.step])
        elif before // TAP_SECONDS != self._clock // TAP_SECONDS:
            self.refresh()

    def advance(self, late: float = 0.0) -> None:
        if self.step + 1 == len(self.steps):
            self.is_over = True
            return
        self.step, self._in_step = self.step + 1, late
        self.refresh()
        self.cue()

    def where(self, key: Key) -> Point:
        return self.table.pieces.placed[key].home

    def _all_at(self, step: int, pressed: bool) -> Iterator[Place]:
        area, words = self.area, self.stage.words
        room, corner = share_out(area, self._on_left)
        yield Place("backdrop", self.backdrop(), area, Layer.BACKDROP, fixed=True)
        yield from self.at(step, self.room)
        if self.caption:
            text = words(f"demo.{self.caption}")
            width = min(room.width - 40, 120 + 0.56 * _CAPTION_SIZE * length_of(text))
            box = Box(room.x, room.top + 20 + _CAPTION_HEIGHT / 2, width, _CAPTION_HEIGHT)
            yield Place("caption", Note(text, _CAPTION_SIZE, lines=2), box, Layer.CONTROLS, rise=4)
        yield from lay_out_invitation(
            words("demo.touch"), corner.moved(8 * self._drift, 14 * self._drift), self._on_left,
            pressed, not self.has_the_cat,
        )  # fmt: skip


# An act that is still to be staged.
Billed = Callable[[Slot], Act]


def close_up(places: Iterable[Place], of: Box, into: Box) -> Iterator[Place]:
    """A part of a real scene, as large as fits."""
    frame = Frame.fitting(of.width, of.height, into)
    for place in places:
        box = place.box
        yield replace(place, box=frame(box.x - of.left, box.y - of.top, *box.size), grip=None)
