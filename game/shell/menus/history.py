"""The last moves, in words and pictures."""

from collections.abc import Iterator, Sequence

from game.shell.people import Face
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Place

_ROW_HEIGHT = 92.0


class Told(Look, frozen=True):
    face: Face
    picture: str
    text: str

    def paint(self, canvas: Canvas) -> None:
        box, side = canvas.box, canvas.box.height - 10
        canvas.rounded(box, box.height / 2, theme.mix(self.face.colour, theme.WHITE, 0.65))
        canvas.look(self.face, Box.at(5, 5, side, side))
        canvas.picture(self.picture, Box.at(side + 18, 7, side * 1.2, side - 4))
        words = Box.between(side * 2.2 + 34, 4, box.right - 30, box.bottom - 4)
        canvas.text(self.text, words, 32, align="left", lines=2)


class HistorySheet(Sheet):
    size = (1100.0, 900.0)

    def __init__(self, stage: Stage, moves: Sequence[Told]) -> None:
        super().__init__(stage, stage.words("button.history"), "icons/history")
        self._moves = moves

    def contents(self, room: Box) -> Iterator[Place]:
        if not self._moves:
            yield Place("none", Label(self.words("told.nothing"), 36), room.fit(10, 1), ON_SHEET)
        rows = room.rows(int(room.height // _ROW_HEIGHT), 8)
        for index, (told, row) in enumerate(zip(self._moves[-len(rows) :], rows, strict=False)):
            yield Place(("told", index), told, row, ON_SHEET, delay=0.03 * index)
