"""The cards and the lines of the staff's page."""

import re

from game.shell.staff.telling import Fact
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.materials import paper
from game.table.geometry import Box
from game.table.theme import Colour
from game.text.plain import length_of

CORNER = 18.0
LINE_HEIGHT = 34.0
_NAME_WIDTH, _LETTER_WIDTH, _MOST_LINES = 220.0, 13.0, 7
_TROUBLE = theme.mix(theme.CORAL, theme.CREAM, 0.55)


class Clock(Look, frozen=True):
    time: str
    date: str

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.box, CORNER)
        time, date = canvas.box.inset(16, 8).cut_top(canvas.box.height - 58)
        canvas.text(self.time, time, 66)
        canvas.text(self.date, date, 28)


class Card(Look, frozen=True):
    """A picture, a headline and what there is to add."""

    icon: str
    headline: str
    text: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        paper(canvas, box, CORNER, self.colour)
        canvas.picture(f"icons/{self.icon}", Box.square(58, box.y, 80))
        headline, text = Box.between(114, 8, box.right - 16, box.bottom - 8).cut_top(52)
        canvas.text(self.headline, headline, 38, align="left")
        canvas.text(self.text, text, 28, bold=False, align="left", lines=5)


class FactLines(Look, frozen=True):
    name: str
    lines: tuple[str, ...]
    is_trouble: bool

    @staticmethod
    def of(fact: Fact, width: float) -> "FactLines":
        """A line ends after a space or a folder if it can, and anywhere if it must."""
        fitting = int((width - _NAME_WIDTH - 24) / _LETTER_WIDTH)
        most = max(fitting, length_of(fact.text) // _MOST_LINES)
        lines = re.findall(rf".{{1,{most}}}(?:$|(?<=[\\/ ]))|.{{{most}}}", fact.text, re.S)
        return FactLines(fact.name, tuple(lines), fact.is_trouble)

    @property
    def height(self) -> float:
        return LINE_HEIGHT * len(self.lines) + 4

    def paint(self, canvas: Canvas) -> None:
        if self.is_trouble:
            canvas.rounded(canvas.box, 10, _TROUBLE)
        names, lines = canvas.box.inset(12, 2).cut_left(_NAME_WIDTH)
        canvas.text(
            self.name, names.cut_top(LINE_HEIGHT)[0].inset(10, 0).moved(-6, 0), 26, align="left"
        )
        for line, row in zip(self.lines, lines.rows(len(self.lines)), strict=True):
            canvas.text(line, row, 26, bold=False, align="left")
