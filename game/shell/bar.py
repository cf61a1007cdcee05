"""The top of the screen: one line of prompt, with buttons on both sides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.shell.bar_room import BUTTON, GAP, PROMPT, between_controls
from game.shell.people import Face
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Colour, Layer
from game.table.widgets import button


class Prompt(Look, frozen=True):
    text: str
    picture: str = ""
    face: Face | None = None
    colour: Colour = theme.CREAM

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.plate(box, box.height / 2, self.colour, grain="materials/paper")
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
        return Shape(0.5)


class Control(NamedTuple):
    """`name` is a key under `button.`. Without `tap` it looks disabled."""

    name: str
    icon: str
    tap: Action | None
    lit: bool = False


def lay_out_controls(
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
    box = between_controls(area, len(left), len(right))
    yield Place(PROMPT, prompt, box, Layer.CONTROLS, rise=3, grip=Grip(repeat))
