"""How the things of Night Sight's set-up look."""

from typing import ClassVar

from game.games.night.rules.toys import SHELF_TILES, STORES, TOYS
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import punch_out
from game.table.geometry import Box, Frame
from game.table.widgets import Token, tick_off

# A store's drawing on its card, which has room for a margin and a cut edge.
_FRONT = Box.at(14, 14, 600, 640)
_MARGIN = 9.0
_THICKNESS = 12.0


class StoreCard(Look, frozen=True):
    """A shop front, punched out of thick card."""

    SIZE: ClassVar = (636.0, 680.0)

    hero: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(self.SIZE[0])
        front = canvas.art.scaled(f"stores/{self.hero}-day", canvas.pixels(_FRONT).size)
        punch_out(canvas, front, _FRONT, _MARGIN, _THICKNESS)
        canvas.put(front, _FRONT)


def shelf_on(card: Box, shelf: int) -> Box:
    """Where the drawing has that shelf."""
    at = Frame.fitting(*StoreCard.SIZE, card)
    return at(_FRONT.left + 234, _FRONT.top + 242 + 148 * shelf, 420, 140)


class NightToken(Look, frozen=True):
    """A strip of night sky with all the toys that are to be saved: a short one, or a long one."""

    short: bool
    name: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        _wood(canvas, self.chosen)
        box = canvas.plan(310)
        toys = TOYS[:9] if self.short else TOYS
        columns, side = len(toys) // 3, 28.0
        sky = Box(box.x - 1, 80, columns * side + 20, 134)
        canvas.plate(sky, 24, theme.INDIGO)
        moons, heap = sky.inset(10, 6).cut_top(36)
        # A moon for every three days.
        for third in moons.columns(columns // 3):
            canvas.picture("icons/moon", third.inset(1))
        canvas.rounded(heap.inset(-4, 0), 17, theme.CREAM)
        spots = (spot for column in heap.inset(0, 2).columns(columns) for spot in column.rows(3))
        for toy, spot in zip(toys, spots, strict=True):
            canvas.picture(f"toys/{toy}", spot.inset(0.5))
        canvas.text(self.name, Box.between(16, sky.bottom, box.right - 16, box.bottom - 10), 30)
        _tick(canvas, self.chosen)

    @property
    def outline(self) -> Look:
        return Shape(0.24)


class RungToken(Look, frozen=True):
    """The night's shelves in little, as many of them white as lie face up."""

    shelves: int
    face_up: int
    exact_shelf: bool
    name: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        _wood(canvas, self.chosen)
        box = canvas.box
        room, words = box.inset(10, 12).cut_top(box.height - 96)
        rows = self.shelves // len(STORES)
        room = Box(room.x - 1, room.y + 12, room.width, 48 if rows == 1 else 76)
        cells = [cell for row in room.rows(rows, 3) for cell in row.columns(len(STORES), 3)]
        for index, cell in enumerate(cells):
            canvas.plate(cell, 6, theme.WHITE if index < self.face_up else theme.PINK, 2)
            if index < self.face_up:
                canvas.picture(f"toys/{SHELF_TILES[index][0]}", cell.inset(3))
        if self.exact_shelf:
            canvas.picture("icons/hand-point", Box.square(room.x + 14, room.y + 22, 56))
        canvas.text(self.name, words, 28, lines=2)
        _tick(canvas, self.chosen)

    @property
    def outline(self) -> Look:
        return Shape(0.24)


def _wood(canvas: Canvas, chosen: bool) -> None:
    Token("", colour=theme.BUTTER if chosen else theme.CREAM).paint(canvas)


def _tick(canvas: Canvas, chosen: bool) -> None:
    """As on any token, but painted last, because these pictures reach the corner."""
    if chosen:
        tick_off(canvas)
