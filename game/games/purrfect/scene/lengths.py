"""The tokens by which a game's length is chosen at set-up."""

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.geometry import Box
from game.table.widgets import Token, tick_off

LENGTH_TOKEN = (150.0, 164.0)


class LengthToken(Look, frozen=True):
    """It shows every star that must be won, or else a picture."""

    name: str
    chosen: bool
    stars: int = 0
    picture: str = ""

    def paint(self, canvas: Canvas) -> None:
        Token("", colour=theme.BUTTER if self.chosen else theme.CREAM).paint(canvas)
        box = canvas.plan(LENGTH_TOKEN[0])
        top, words = Box.between(10, 12, box.right - 12, box.bottom - 12).cut_top(88)
        if self.picture:
            canvas.picture(self.picture, top)
        else:
            canvas.plate(top, 24, theme.INDIGO, 2)
        for cell in top.inset(8, 5).grid(self.stars, 40, 40, 0):
            canvas.picture("icons/star", cell)
        canvas.text(self.name, words, 28, lines=2)
        if self.chosen:
            tick_off(canvas)

    @property
    def outline(self) -> Look:
        return Shape(0.24)
