"""The rules as a picture book, read aloud."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.shell.menus.example import LOOPS, Example, Playback, Shown, Tab
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Label, Nothing, Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.widgets import button

_WIDE_SIZE, _UPRIGHT_SIZE = (1440.0, 1020.0), (1040.0, 1120.0)
_TAB, _TAB_GAP, _UNCHOSEN_TAB = 104.0, 6.0, 0.84
_ARROWS, _SENTENCE, _CAPTION = 108.0, 96.0, 60.0


class Page(NamedTuple):
    """`key` is under `book.`. A page has still pictures, or examples that move.

    A picture is an art key, or a look with its width over its height. Of several examples, each
    has a tab.
    """

    key: str
    pictures: tuple[str | tuple[Look, float], ...] = ()
    examples: tuple[Example, ...] = ()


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
        self.playback: Playback | None = None
        self._play(0)

    @property
    def _sentence(self) -> str:
        return self.words(f"book.{self._pages[self.page].key}")

    @property
    def _tab(self) -> Tab | None:
        return self.playback.example.tab if self.playback else None

    @property
    def _tab_speech(self) -> tuple[str, ...]:
        return self._tab.speech if self._tab else ()

    def surfaced(self) -> None:
        self.stage.say(self._sentence, *self._tab_speech)

    def turn_to(self, page: int) -> None:
        self.page = page
        self._play(0)
        super().turn_to(page)

    def choose(self, example: int) -> None:
        """Plays one of the page's examples from its beginning."""
        self._play(example)
        self.refresh()
        self._read_the_tab()

    def update(self, seconds: float) -> None:
        pieces = self.table.pieces.placed
        moving = any(piece.moving for key, piece in pieces.items() if isinstance(key, Shown))
        if self.playback and self.playback.advance(seconds, moving):
            self.refresh()

    def _play(self, example: int) -> None:
        examples, loops = self._pages[self.page].examples, 1 if self.table.kit.calm else LOOPS
        self._chosen = example
        run = self.playback.run + 1 if self.playback else 0
        self.playback = Playback(examples[example], loops, run) if examples else None

    def _read_the_tab(self) -> None:
        self.stage.say(*(self._tab_speech or [self._sentence]))

    def lay_out(self, area: Box) -> Iterator[Place]:
        if any(page.examples for page in self._pages):
            self.size = _WIDE_SIZE if area.width > area.height else _UPRIGHT_SIZE
        return super().lay_out(area)

    def contents(self, room: Box) -> Iterator[Place]:
        if self.playback:
            yield from self._moving_page(room, self.playback)
        else:
            yield from self._still_page(room, self._pages[self.page])
        yield from self.lay_out_arrows(room, len(self._pages))

    def _moving_page(self, room: Box, playback: Playback) -> Iterator[Place]:
        words = Box.at(room.left, room.top, room.width, _SENTENCE)
        sentence = Label(self._sentence, 36, lines=2)
        yield Place("words", sentence, words, ON_SHEET, grip=Grip(self.surfaced, idle=True))
        top, bottom = words.bottom, room.bottom - _ARROWS
        if self._tab:
            tabs = [example.tab for example in self._pages[self.page].examples if example.tab]
            rows = math.ceil(len(tabs) * (_TAB + _TAB_GAP) / room.width)
            band = Box.at(room.left, top, room.width, rows * (_TAB + _TAB_GAP))
            yield from self._lay_out_tabs(tabs, band)
            top, bottom = band.bottom, bottom - _CAPTION
            caption = Box.at(room.left, bottom, room.width, _CAPTION)
            grip = Grip(self._read_the_tab, idle=True)
            yield Place("caption", Label(self._tab.caption, 40), caption, ON_SHEET, grip=grip)
        picture = Box.between(room.left, top + 14, room.right, bottom - 8)
        yield from playback.places(picture)
        again = partial(self.choose, self._chosen)
        yield Place("example", Nothing(), picture, ON_SHEET, grip=Grip(again, idle=True))
        corner = Box.square(room.right - 48, room.bottom - 50, 96)
        yield button("again", corner, "replay", again, self.words("button.watch"))

    def _lay_out_tabs(self, tabs: Sequence[Tab], band: Box) -> Iterator[Place]:
        cells = band.grid(len(tabs), _TAB, _TAB, _TAB_GAP)
        for index, (tab, cell) in enumerate(zip(tabs, cells, strict=True)):
            chosen = index == self._chosen
            box = cell if chosen else cell.scaled(_UNCHOSEN_TAB)
            colour, tap = theme.BUTTER if chosen else theme.CREAM, partial(self.choose, index)
            yield button(("tab", index), box, tab.picture, tap, tab.name, colour=colour)

    def _still_page(self, room: Box, page: Page) -> Iterator[Place]:
        words = Box.at(room.left, room.bottom - 300, room.width, 180)
        cells = Box.between(room.left, room.top, room.right, words.top - 16).columns(
            len(page.pictures), 10
        )
        for index, (picture, cell) in enumerate(zip(page.pictures, cells, strict=True)):
            look, shape = (Picture(picture), 1.0) if isinstance(picture, str) else picture
            small = isinstance(picture, str) and picture.startswith(("icons/", "effects/"))
            box = Box(cell.x, cell.y, min(cell.width, 140 if small else 420), min(cell.height, 320))
            yield Place((page.key, index), look, box.fit(shape, 1), ON_SHEET, delay=0.1 * index)
        sentence = Label(self._sentence, 40, lines=3, ground=theme.CREAM)
        yield Place("words", sentence, words, ON_SHEET, grip=Grip(self.surfaced, idle=True))
