"""The looks of all in an example that is not a card."""

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Puppet, Shape
from game.table.geometry import Box
from game.table.theme import Colour


def cat() -> Look:
    return Puppet("cat/figure")


def portrait(animal: str) -> Look:
    return Puppet(f"figures/{animal}")


def star() -> Look:
    return Picture("props/star")


class Wool(Look, frozen=True):
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.rounded(box, 30, theme.mix(self.colour, theme.INK, 0.16), grain="materials/knit")
        canvas.rounded(box.inset(8), 23, self.colour, grain="materials/knit")

    @property
    def outline(self) -> Look:
        return Shape(0.08)


class Upstairs(Look, frozen=True):
    """The top two floors of the house: enough for any rule, and the cards keep their size."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(800)
        canvas.picture("boards/house", Box.at(0, 0, 800, 680), "stretch")
        # The print is quieter than the cards, so that a gap and a glow stand out.
        canvas.rounded(box, 0, theme.CREAM, 0.45)
        canvas.ring(box, 22, theme.CARDBOARD, 8)
        canvas.trim(22)

    @property
    def outline(self) -> Look:
        return Shape(0.05)
