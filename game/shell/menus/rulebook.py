"""The rules as a picture book, read aloud."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Label, Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.widgets import button


class Page(NamedTuple):
    """`key` is under `book.`. A picture is an art key, or a look with its width over its height."""

    key: str
    pictures: tuple[str | tuple[Look, float], ...]


class PagedSheet(Sheet):
    """A sheet with arrows along its foot."""

    page = 0

    def lay_out_arrows(self, room: Box, pages: int) -> Iterator[Place]:
        self.page = min(self.page, pages - 1)
        y = room.bottom - 50
        for name, icon, step in (("previous", "back", -1), ("next", "next", 1)):
            wanted = self.page + step
            tap = (lambda page=wanted: self.turn_to(page)) if 0 <= wanted < pages else None
            box = Box(room.x + step * 190, y, 150, 96)
            yield button(name, box, icon, tap, self.words(f"button.{name}"), repeats=True)
        number = Label(self.words("sheet.page", page=self.page + 1, pages=pages), 34)
        yield Place("number", number, Box(room.x, y, 200, 60), ON_SHEET)

    def turn_to(self, page: int) -> None:
        self.page = page
        self.table.play("card-flip")
        self.refresh()
        self.surfaced()


class RulebookSheet(PagedSheet):
    size = (1400.0, 860.0)

    def __init__(self, stage: Stage, game: str, pages: Sequence[Page]) -> None:
        super().__init__(
            stage, stage.words("book.title", game=stage.words.name(game)), "icons/book"
        )
        self._pages = pages

    def surfaced(self) -> None:
        self.stage.say(self.words(f"book.{self._pages[self.page].key}"))

    def contents(self, room: Box) -> Iterator[Place]:
        page = self._pages[self.page]
        words = Box.at(room.left, room.bottom - 300, room.width, 180)
        cells = Box.between(room.left, room.top, room.right, words.top - 16).columns(
            len(page.pictures), 10
        )
        for index, (picture, cell) in enumerate(zip(page.pictures, cells, strict=True)):
            look, shape = (Picture(picture), 1.0) if isinstance(picture, str) else picture
            small = isinstance(picture, str) and picture.startswith(("icons/", "effects/"))
            box = Box(cell.x, cell.y, min(cell.width, 140 if small else 420), min(cell.height, 320))
            yield Place((page.key, index), look, box.fit(shape, 1), ON_SHEET, delay=0.1 * index)
        sentence = Label(self.words(f"book.{page.key}"), 40, lines=3, ground=theme.CREAM)
        yield Place("words", sentence, words, ON_SHEET, grip=Grip(self.surfaced, idle=True))
        yield from self.lay_out_arrows(room, len(self._pages))
