"""Plain looks that any scene can use."""

from collections.abc import Iterator

from game.table import theme
from game.table.drawing.art import Art
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.rig import HAT, SPOT, Pose, Rig
from game.table.geometry import Box, Frame
from game.table.theme import Colour
from game.text.lettering import Align


class Nothing(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        pass


class Picture(Look, frozen=True):
    key: str
    fit: str = "inside"

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.key, fit=self.fit)

    @property
    def shrinks(self) -> bool:
        return self.fit == "stretch"


class Puppet(Look, frozen=True):
    """A drawing whose parts move by themselves. Painted, it is the still picture."""

    key: str
    hat: str = ""
    # It is printed on thick card, and punched out with a margin.
    punched: bool = False
    # Who stands in its `spot`. The mood is then the guest's, and the rest only sways and drifts.
    guest: "Puppet | None" = None

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.key)

    def paint_parts(self, canvas: Canvas, box: Box) -> None:
        """The still picture with its hat and its guest."""
        for picture, part, _ in self.parts_in(box, canvas.art, Pose()):
            canvas.picture(picture, part, "stretch")

    def parts(self, art: Art, rig: Rig, pose: Pose) -> Iterator[tuple[str, Box, float]]:
        """The picture, box and angle of each, in the drawing's units and from the back."""
        own = Pose(clock=pose.clock / 2) if self.guest else pose
        for name, box, angle in rig.posed(own, bool(self.hat)):
            if name != SPOT:
                yield self.hat if name == HAT else f"puppets/{self.key}/{name}", box, angle
            elif self.guest:
                yield from self.guest.parts_in(box, art, pose)

    def parts_in(self, box: Box, art: Art, pose: Pose) -> Iterator[tuple[str, Box, float]]:
        if rig := art.rig(self.key):
            at = Frame.fitting(rig.width, rig.height, box)
            for picture, part, angle in self.parts(art, rig, pose):
                yield picture, at(*part.centre, *part.size), angle


class Backdrop(Look, frozen=True):
    key: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.key, fit="cover")

    @property
    def opaque(self) -> bool:
        return True


class Shape(Look, frozen=True):
    """`corner` is a share of the shorter side."""

    corner: float
    colour: Colour = theme.WHITE

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.rounded(box, self.corner * min(box.width, box.height), self.colour)


class Ring(Look, frozen=True):
    """A colour between two lines, so that it shows on any ground and to any eye."""

    colour: Colour
    radius: float = 22.0
    fill: float = 0.0
    line: Colour = theme.INK

    def paint(self, canvas: Canvas) -> None:
        if self.fill:
            canvas.rounded(canvas.box.inset(4), self.radius, self.colour, self.fill)
        canvas.ring(canvas.box, self.radius, self.line, 11)
        canvas.ring(canvas.box.inset(2.5), self.radius - 2.5, self.colour, 6)


class Label(Look, frozen=True):
    """Text, on a plate of `ground` if one is given."""

    text: str
    size: float = 30.0
    colour: Colour = theme.INK
    align: Align = "centre"
    lines: int = 1
    bold: bool = True
    ground: Colour | None = None

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        if self.ground:
            canvas.plate(box, min(24, box.height / 2), self.ground)
            box = box.inset(min(16, box.width * 0.12), 3)
        canvas.text(
            self.text,
            box,
            self.size,
            self.colour,
            bold=self.bold,
            align=self.align,
            lines=self.lines,
        )
