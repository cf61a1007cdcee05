"""The prompt and the buttons: along the top of the screen, or a bubble beside a speaker."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.shell.bar_room import BUTTON, GAP, PROMPT, between_controls
from game.shell.people import Face
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import paper, paper_with_a_tail
from game.table.geometry import Box
from game.table.motion.enlarging import enlarged
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Colour, Layer
from game.table.widgets import button
from game.text.plain import length_of

_TAIL, _TAIL_INSET = 14.0, 44.0
# A sentence of so few letters needs a bubble no larger than this.
_SHORT, _LOW, _NARROW = 28, 180.0, 460.0
# A bubble gives up its picture before its words are smaller than this.
_READABLE = 26.0
# A bubble this many times as wide as it is high is a strip.
_STRIP = 7


class Prompt(Look, frozen=True):
    text: str
    picture: str = ""
    face: Face | None = None
    colour: Colour = theme.CREAM

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        paper(canvas, box, 0.2 * box.height, self.colour)
        left, side = box.left + 4, box.height - 8
        if self.face:
            canvas.look(self.face, Box.at(left, 4, side, side))
        left += side + 6 if self.face else 16
        if self.picture:
            canvas.picture(self.picture, Box.at(left, 7, side - 6, side - 6))
            left += side
        canvas.picture("icons/speak", Box.square(box.right - 44, box.y, 44))
        canvas.text(self.text, Box.between(left, 5, box.right - 76, box.bottom - 5), 36, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.2)


class Bubble(Look, frozen=True):
    """Its tail is on its foot, that share of the way along, or with None on its right side."""

    text: str
    picture: str
    colour: Colour
    tail: float | None

    def paint(self, canvas: Canvas) -> None:
        box, tail = canvas.box, self.tail
        right, foot = (_TAIL, 0.0) if tail is None else (0.0, _TAIL)
        body = Box.between(0, 0, box.right - right, box.bottom - foot)
        tip = (body.right - 5, body.y) if tail is None else (body.width * tail, body.bottom - 5)
        paper_with_a_tail(canvas, body, 24, self.colour, Box.square(*tip, 26))
        room = body.inset(22 if box.width > _STRIP * box.height else 10, 4)
        ways = _ways_to_share(room, self.text)
        picture, words = max(
            ways, key=lambda way: min(_READABLE, canvas.text_size(self.text, way[1], 30, 7))
        )
        if self.picture and min(picture.size) > 1:
            canvas.picture(self.picture, picture.inset(0, 3))
        canvas.text(self.text, words, 30, lines=7)

    @property
    def outline(self) -> Look:
        return Bubble("", "", theme.WHITE, self.tail)


def _ways_to_share(room: Box, text: str) -> list[tuple[Box, Box]]:
    """Between the picture and the words, the best first. In the last the words have it all."""
    if room.width > 2 * room.height:
        return [room.cut_left(min(room.height, 0.18 * room.width), 8), room.cut_top(0)]
    shares = (0.5, 0.36, 0.0) if length_of(text) <= _SHORT else (0.36, 0.0)
    return [room.cut_top(share * room.height) for share in shares]


def speech_bubble(prompt: Prompt, box: Box, speaker: Box, repeat: Action) -> Place:
    is_a_strip = box.width > _STRIP * box.height
    if length_of(prompt.text) <= _SHORT and speaker.y > box.bottom and not is_a_strip:
        low = box.cut_top(max(0, box.height - _LOW))[1]
        box = Box(speaker.x, low.y, min(low.width, _NARROW), low.height).kept_inside(low)
    edge = min(0.15, _TAIL_INSET / box.width)
    along = min(1 - edge, max(edge, (speaker.x - box.left) / box.width))
    look = Bubble(
        prompt.text, prompt.picture, prompt.colour, along if speaker.y > box.bottom else None
    )
    # A long strip lies among the buttons, and has no room to lean.
    z, angle = (Layer.CONTROLS, 0.0) if is_a_strip else (Layer.AIR - 1, -1.5)
    return Place(PROMPT, look, box, z, angle, rise=5, grip=Grip(repeat))


class Control(NamedTuple):
    """`name` is a key under `button.`. Without `tap` it looks disabled."""

    name: str
    icon: str
    tap: Action | None
    lit: bool = False


def lay_out_controls(
    stage: Stage, area: Box, left: Sequence[Control], right: Sequence[Control]
) -> Iterator[Place]:
    growth = stage.kit.sprites.growth
    return enlarged(_controls(stage, _shrunk(area, growth), left, right), (0, 0), growth)


def _shrunk(area: Box, growth: float) -> Box:
    return Box.at(0, 0, area.width / growth, area.height / growth)


def _controls(
    stage: Stage, area: Box, left: Sequence[Control], right: Sequence[Control]
) -> Iterator[Place]:
    step, edge = BUTTON + GAP, 12 + BUTTON / 2
    across = [edge + index * step for index in range(len(left))]
    across += [area.right - edge - index * step for index in reversed(range(len(right)))]
    for control, x in zip((*left, *right), across, strict=True):
        box, name = Box.square(x, 9 + BUTTON / 2, BUTTON), stage.words(f"button.{control.name}")
        colour = theme.BUTTER if control.lit else theme.CREAM
        yield button(control.name, box, control.icon, control.tap, name, colour=colour)


def lay_out_bar(
    stage: Stage,
    area: Box,
    prompt: Prompt,
    repeat: Action,
    left: Sequence[Control] = (),
    right: Sequence[Control] = (),
) -> Iterator[Place]:
    yield from lay_out_controls(stage, area, left, right)
    growth = stage.kit.sprites.growth
    box = between_controls(_shrunk(area, growth), len(left), len(right))
    place = Place(PROMPT, prompt, box, Layer.CONTROLS, rise=3, grip=Grip(repeat))
    yield from enlarged([place], (0, 0), growth)
