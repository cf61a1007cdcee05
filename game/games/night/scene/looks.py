"""How the street, the tiles and the masks look."""

from game.shell.people import Face
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.geometry import Box
from game.table.theme import Colour

HERO_COLOURS: dict[str, Colour] = {
    "cat": (38, 176, 170),
    "owl": (160, 80, 176),
    "lizard": theme.ORANGE,
}
MASK = (600.0, 330.0)
VISOR, VISOR_CORNER = Box.between(54 / 600, 104 / 330, 546 / 600, 296 / 330), 76 / 600
_TILE_SHAPE = Shape(0.12)


class Street(Look, frozen=True):
    """The sky, the road and the shop fronts, as one picture."""

    time: str
    horizon: float
    stores: tuple[tuple[str, Box], ...]
    doormats: tuple[Box, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.picture(
            f"street/sky-{self.time}", Box.at(0, 0, box.width, self.horizon + 2), "cover"
        )
        ground = Box.between(0, self.horizon, box.right, max(box.bottom, self.horizon + 8))
        canvas.picture(f"street/ground-{self.time}", ground, "stretch")
        fronts = Box.around(store for _, store in self.stores)
        for x in (fronts.left - 110, fronts.right + 110):
            if 60 < x < box.right - 60:
                canvas.picture(f"street/lamp-{self.time}", Box(x, self.horizon - 190, 120, 480))
        for hero, store in self.stores:
            canvas.picture(f"stores/{hero}-{self.time}", store, "stretch")
        for doormat in self.doormats:
            canvas.picture("street/doormat", doormat, "stretch")
            if self.time == "night":
                canvas.rounded(doormat, 16, theme.INDIGO, 0.3)

    @property
    def opaque(self) -> bool:
        return True


class ThiefTile(Look, frozen=True):
    """With no toy it lies face down."""

    toy: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("tiles/face" if self.toy else "tiles/back", fit="stretch")
        if self.toy:
            canvas.picture(f"toys/{self.toy}", canvas.box.scaled(0.78))

    @property
    def outline(self) -> Look:
        return _TILE_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class Mask(Look, frozen=True):
    """By day its visor is shut; otherwise it is a hole with a sheen, over the foil."""

    hero: str
    shut: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(MASK[0])
        visor = Box(
            VISOR.x * MASK[0], VISOR.y * MASK[1], VISOR.width * MASK[0], VISOR.height * MASK[1]
        )
        if self.shut:
            canvas.rounded(visor, 76, theme.RED)
        canvas.ring(visor, 76, (70, 0, 16), 15, 0.3)
        for box in (Box(450, 128, 76, 8), Box(128, 272, 44, 7)):
            canvas.rounded(box, 4, theme.WHITE, 0.55)
        canvas.picture(f"masks/{self.hero}", fit="stretch")


class MaskRim(Look, frozen=True):
    """The upper or lower edge of a mask that is being worn."""

    colour: Colour
    upper: bool

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        edge = 92.0 if self.upper else 12.0
        # A ring far larger than the canvas, of which one end shows. Its sides run off the screen.
        inside = Box.at(-6, edge if self.upper else box.bottom - edge - 400, box.width + 12, 400)
        canvas.ring(inside.inset(-110), 190, self.colour, 110)
        canvas.ring(inside.inset(-10), 90, theme.mix(self.colour, theme.WHITE, 0.5), 3)
        canvas.ring(inside.inset(-3), 83, theme.INK, 5)


class Rack(Look, frozen=True):
    bays: int

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(520)
        canvas.picture("thief/rack", fit="stretch")
        for bay in rack_bays(canvas.box, self.bays):
            canvas.ring(bay, 12, theme.INK, 2.5, 0.4)


def rack_bays(rack: Box, count: int) -> list[Box]:
    bay = Box.at(
        rack.left + rack.width * 0.03,
        rack.top + rack.height * 0.09,
        rack.width * 0.94,
        rack.height * 0.62,
    )
    return bay.grid(count, 200, 200, 4)


class Thought(Look, frozen=True):
    """Bots pointing: they think that this toy is here."""

    toy: str
    faces: tuple[Face, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(124)
        canvas.plate(Box.at(14, 4, 106, 106), 53, theme.WHITE)
        canvas.picture(f"toys/{self.toy}", Box.square(67, 55, 74))
        for index, face in enumerate(self.faces):
            canvas.look(face, Box.square(100 - 36 * index, 100, 48))
        canvas.picture("icons/hand-point", Box.square(25, 98, 50))


class Countdown(Look, frozen=True):
    """Dots that go out one by one. They are dark, to show through the foil."""

    left: int
    of: int

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.plate(box, box.height / 2, theme.CREAM)
        for index, dot in enumerate(box.inset(8, 6).grid(self.of, 40, 40, 3)):
            canvas.rounded(dot, 20, theme.INK if index < self.left else theme.GREY)
