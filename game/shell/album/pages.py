"""How an album's cover and pages look, and where things lie on them."""

from collections.abc import Sequence

import pygame

from game.shell.album.contents import AlbumPage, Thing
from game.shell.album.prints import PRINT, PalePlace, Print
from game.shell.people import Face
from game.shell.seating import FIGURE
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Puppet, Shape
from game.table.drawing.materials import Dyed
from game.table.furnishing import askew
from game.table.geometry import Box, Frame
from game.table.theme import Colour

# The open book and its two pages; one page; and the closed book.
BOOK, PAGE, COVER = (1560.0, 860.0), (740.0, 810.0), (420.0, 480.0)
_PAGES = Box.at(40, 22, *PAGE), Box.at(780, 22, *PAGE)
_PHOTOS, _CUPBOARD = Box.between(40, 26, 700, 706), Box.at(40, 34, 660, 660)
STICKER, PORTRAIT = Box.square(560, 760, 92), Box.square(370, 270, 440)


def page_in(book: Box, side: int) -> Frame:
    page = Frame.fitting(*BOOK, book)(*_PAGES[side].centre, *PAGE)
    return Frame.fitting(*PAGE, page)


def cells_of(page: AlbumPage) -> list[Box]:
    if page.things[0].is_a_toy:
        return [
            Box.square(_CUPBOARD.left + 130 + 200 * column, _CUPBOARD.top + 152 + 200 * row, 168)
            for row, column in (divmod(index, 3) for index in range(len(page.things)))
        ]
    cells = [cell for row in _PHOTOS.rows(3, 16) for cell in row.inset(24, 0).columns(2)]
    return [cell.fit(*PRINT) for cell in cells[: len(page.things)]]


def look_of(thing: Thing, animal: Puppet) -> Look:
    if not thing.found:
        return PalePlace(thing)
    return Picture(thing.picture) if thing.is_a_toy else Print(thing, animal)


def slant_of(thing: Thing) -> float:
    return askew(thing.id) if thing.found and not thing.is_a_toy else 0.0


class Cover(Look, frozen=True):
    face: Face
    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(COVER[0])
        Dyed("album/cover", self.face.colour).paint(canvas)
        canvas.look(self.face, Box.square(222, 200, 220))
        canvas.rounded(Box.between(82, 350, 362, 420), 10, theme.CREAM)
        canvas.text(self.name, Box.between(88, 350, 356, 420), 44, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.05)


class TitlePage(Look, frozen=True):
    animal: Puppet
    colour: Colour
    name: str
    # Each picture has a number beside it.
    counts: tuple[tuple[str, int], ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(PAGE[0])
        canvas.look(Dyed("materials/rug", theme.wool(self.colour)), PORTRAIT)
        self.animal.paint_parts(canvas, PORTRAIT.scaled(0.72).fit(*FIGURE))
        canvas.text(self.name, Box.between(60, 500, 680, 610), 76, lines=2)
        cells = Box.between(50, 630, 690, 760).columns(max(1, len(self.counts)), 20)
        for (picture, found), cell in zip(self.counts, cells, strict=False):
            icon, number = cell.fit(260, 120).cut_left(130, 10)
            canvas.picture(picture, icon)
            canvas.text(str(found), number, 72, align="left")


class Collection(Look, frozen=True):
    """A page of things. A `signed` one is for printing, and spends no ink on pale places."""

    page: AlbumPage
    animal: Puppet
    signed: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(PAGE[0])
        things = self.page.things
        if things[0].is_a_toy:
            canvas.picture("album/cupboard", _CUPBOARD)
        for thing, cell in zip(things, cells_of(self.page), strict=True):
            slant = slant_of(thing)
            if slant:
                canvas.look(Shape(0.03, theme.SHADOW), cell.moved(2, 3), slant, 0.22)
            if thing.found or not self.signed:
                canvas.look(look_of(thing, self.animal), cell, slant)
            if not thing.is_a_toy:
                canvas.look(Picture("album/corners", "stretch"), cell.inset(-5), slant)
        if self.signed:
            canvas.text(self.signed, Box.between(60, 728, 680, 792), 46)
        elif self.page.hat:
            self._paint_the_prize(canvas, things)

    def _paint_the_prize(self, canvas: Canvas, things: Sequence[Thing]) -> None:
        """A trail of stars, one for each thing, leads to the hat."""
        found = sum(thing.found for thing in things)
        trail = Box.between(STICKER.left - 16 - 42 * len(things), 740, STICKER.left - 16, 780)
        for index, spot in enumerate(trail.columns(len(things), 2)):
            canvas.picture("icons/star" if index < found else "icons/star-empty", spot)
        hat = canvas.art.scaled(
            f"hats/{self.page.hat}", canvas.pixels(STICKER.scaled(0.72)).size, "inside"
        )
        if self.page.is_full:
            canvas.picture("album/sticker", STICKER)
            canvas.put(hat, STICKER)
        else:
            canvas.rounded(STICKER, 46, theme.PARCHMENT)
            canvas.put(hat, STICKER, 0.5)


class Paper(Look, frozen=True):
    side: int
    printed: Look

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("album/page" if self.side else "album/page-left", fit="stretch")
        self.printed.paint(canvas)


class Half(Look, frozen=True):
    """One side of the open book, in a box as wide as both, so that it turns about the spine."""

    side: int
    page: Look | None = None
    # The colour of the board under it, if that is part of it.
    binding: Colour | None = None

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(BOOK[0])
        if self.binding:
            Dyed("album/boards", self.binding).paint(canvas)
            bare = canvas.pixels(box.columns(2)[1 - self.side])
            canvas.surface.fill((0, 0, 0, 0), bare, pygame.BLEND_RGBA_MULT)
        if isinstance(self.page, Cover):
            canvas.look(self.page, box.columns(2)[1])
        elif self.page:
            canvas.look(Paper(self.side, self.page), _PAGES[self.side])

    @property
    def half(self) -> int:
        return 1 if self.side else -1
