"""The cardboard theatre in which an ending is played."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games.night.scene.theatre import Valance
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import Note, card_stock
from game.table.geometry import Box, Point
from game.table.motion.place import Place
from game.table.theme import Layer
from game.text.plain import length_of

# Heights, from the backcloth to the front of the house. All lie under the daylight.
SKY, SCENERY, PLAYERS, FRONT = Layer.FURNITURE, Layer.FURNITURE + 20, Layer.PIECES, 300
_PILLAR, _BEAM, _APRON = 46.0, 78.0, 56.0
# The street's sky is hung by its lower left corner, which leaves its own sun or moon out of sight.
_SKY = 1920.0, 900.0
_PAINT = theme.mix(theme.INDIGO, theme.SKY, 0.22)


class Theatre(NamedTuple):
    """A screen holds at least 1920 by 1080 units, so there are two sizes and neither is scaled."""

    box: Box
    # Beside it on the table, for the buttons.
    ways: Box
    upright: bool

    @staticmethod
    def on(area: Box) -> "Theatre":
        if area.width > area.height:
            box, ways = Box(*area.centre, 1872, 1024).cut_left(1636, 20)
            return Theatre(box, ways.inset(12, 130), False)
        box, ways = Box(*area.centre, 1032, 1740).cut_top(1470, 60)
        return Theatre(box, ways, True)

    @property
    def floor(self) -> Box:
        top = self.box.top + (740 if self.upright else 620)
        return Box.between(self.box.left + 8, top, self.box.right - 8, self.box.bottom - _APRON + 4)

    def at(self, x: float, y: float) -> Point:
        """Marks on the stage are measured from the theatre's top left corner."""
        return self.box.left + x, self.box.top + y


class Backcloth(Look, frozen=True):
    at_dawn: bool

    def paint(self, canvas: Canvas) -> None:
        sky = Box.at(0, canvas.box.bottom - _SKY[1], *_SKY)
        canvas.picture("street/sky-day" if self.at_dawn else "street/sky-night", sky, "stretch")
        if self.at_dawn:
            canvas.picture("endings/dawn", fit="stretch")
        canvas.texture("materials/linen")

    @property
    def opaque(self) -> bool:
        return True


class Boards(Look, frozen=True):
    at_dawn: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("endings/boards", fit="stretch")
        canvas.texture("materials/grain")
        if not self.at_dawn:
            canvas.rounded(canvas.box, 0, theme.INDIGO, 0.72)

    @property
    def opaque(self) -> bool:
        return True


class Strip(Look, frozen=True):
    """One side of the arch: painted card, with a gold line and a row of stars."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.rounded(box, 0, _PAINT)
        canvas.ring(box.inset(7), 5, theme.BUTTER, 2.5)
        count = round(max(box.size) / 96)
        for cell in box.columns(count) if box.width > box.height else box.rows(count):
            canvas.picture("icons/star", Box.square(*cell.centre, 0.44 * min(box.size)))
        card_stock(canvas, 8, 5)

    @property
    def outline(self) -> Look:
        return Shape(0.1)


def lay_out_theatre(theatre: Theatre, at_dawn: bool, headline: str) -> Iterator[Place]:
    box, floor = theatre.box, theatre.floor
    sky = Box.between(floor.left, box.top + _BEAM - 4, floor.right, floor.top + 1)
    yield Place("backcloth", Backcloth(at_dawn), sky, SKY, fixed=True)
    yield Place("boards", Boards(at_dawn), floor, SKY + 10, fixed=True)
    opening = Box.between(box.left + _PILLAR - 4, sky.top, box.right - _PILLAR + 4, floor.bottom)
    drop = min(opening.height - 30, 1130)  # as long as the drawing can hang at 4K
    for name, left, pillar in (
        ("curtain", opening.left, box.left),
        ("curtain-right", opening.right - 130, box.right - _PILLAR),
    ):
        cloth = Box.at(left, opening.top, 130, drop)
        yield Place(name, Picture(f"theatre/{name}", "stretch"), cloth, FRONT, rise=6, fixed=True)
        side = Box.at(pillar, opening.top, _PILLAR, opening.height)
        yield Place(("pillar", name), Strip(), side, FRONT + 2, rise=7, fixed=True)
    yield Place("valance", Valance(), opening.cut_top(64)[0], FRONT + 1, rise=6, fixed=True)
    beam, apron = box.cut_top(_BEAM)[0], box.cut_top(box.height - _APRON)[1]
    yield Place("beam", Strip(), beam.inset(-8, 0), FRONT + 3, rise=7, fixed=True)
    yield Place("apron", Strip(), apron.inset(-8, 0), FRONT + 3, rise=7, fixed=True)
    for index, cell in enumerate(apron.inset(70, 0).columns(round(apron.width / 200))):
        lamp = Box(cell.x, apron.top - 6, 80, 60)
        yield Place(("lamp", index), Picture("theatre/footlight-on"), lamp, FRONT + 4, fixed=True)
    bill = Box(beam.x, beam.y + 4, min(box.width - 110, 140 + 23 * length_of(headline)), 88)
    words = Note(headline, 44, theme.BUTTER if at_dawn else theme.CREAM, 2)
    yield Place("title", words, bill, FRONT + 5, -0.5, rise=4, fixed=True)
