"""What the game is, whose the games are, and the licences."""

import textwrap
from collections.abc import Iterator

from game import __version__
from game.content.licences import licences
from game.shell.menus.rulebook import PagedSheet
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Place

_LINE_HEIGHT, _LETTER_WIDTH = 29.0, 12.0


class SmallPrint(Look, frozen=True):
    lines: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        for index, line in enumerate(self.lines):
            row = Box.at(0, index * _LINE_HEIGHT, canvas.box.width, _LINE_HEIGHT)
            canvas.text(line, row, 22, bold=line.startswith("=="), align="left")


class AboutSheet(Sheet):
    size = (1500.0, 980.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("about.title", version=__version__), "app/icon")

    def contents(self, room: Box) -> Iterator[Place]:
        *rows, foot = room.rows(6, 8)
        folder = self.stage.folders.data
        for name, row in zip(
            ("unofficial", "ours", "translations", "credits", "folder"), rows, strict=True
        ):
            text = self.words(f"about.{name}", folder=folder)
            yield Place(name, Label(text, 31, lines=4, bold=False), row, ON_SHEET)
        show = lambda: self.stage.stack.push(LicencesSheet(self.stage))  # noqa: E731
        yield self.token("licences", Box(foot.x, foot.y, 380, 104), "history", show)


class LicencesSheet(PagedSheet):
    size = (1400.0, 1000.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("button.licences"), "icons/history")
        self._paragraphs = licences().split("\n\n")
        self._wrapped: dict[int, list[str]] = {}

    def contents(self, room: Box) -> Iterator[Place]:
        box = Box.at(room.left, room.top, room.width, room.height - 110)
        letters, rows = int(box.width / _LETTER_WIDTH), int(box.height / _LINE_HEIGHT)
        if letters not in self._wrapped:
            wrapped = (
                textwrap.wrap(" ".join(paragraph.split()), letters)
                for paragraph in self._paragraphs
            )
            self._wrapped = {letters: [line for lines in wrapped if lines for line in (*lines, "")]}
        lines = self._wrapped[letters]
        yield from self.lay_out_arrows(room, -(-len(lines) // rows))
        yield Place("text", SmallPrint(tuple(lines[self.page * rows :][:rows])), box, ON_SHEET)


class MessageSheet(Sheet):
    """Something went wrong, said kindly."""

    size = (1200.0, 600.0)

    def __init__(self, stage: Stage, title: str, text: str) -> None:
        super().__init__(stage, title, "cat/sit")
        self.text = text

    def surfaced(self) -> None:
        self.stage.say(self.title)

    def contents(self, room: Box) -> Iterator[Place]:
        words = Box.at(room.left, room.top, room.width, room.height - 140)
        yield Place("text", Label(self.text, 34, lines=8, bold=False), words, ON_SHEET)
        yield self.token(
            "ok", Box(room.x, room.bottom - 60, 300, 116), "done", self.put_away, main=True
        )
