"""How the toy tiles, the masks and the counters look."""

from game.games.night.rules.setup import RACK_SIZE
from game.shell.people import Face
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import paper, silhouette
from game.table.geometry import Box
from game.table.theme import Colour

HERO_COLOURS: dict[str, Colour] = {
    "cat": (38, 176, 170),
    "owl": (160, 80, 176),
    "lizard": theme.ORANGE,
}
MASK = (600.0, 330.0)
VISOR, VISOR_CORNER = Box.between(54 / 600, 104 / 330, 546 / 600, 296 / 330), 76 / 600
_SAVED: Colour = (64, 168, 84)
_WAGON = (104.0, 150.0)
_TILE_SHAPE = Shape(0.12)


class ThiefTile(Look, frozen=True):
    """With no toy it lies face down."""

    toy: str = ""
    saved: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("tiles/face" if self.toy else "tiles/back", fit="stretch")
        if self.toy:
            canvas.picture(f"toys/{self.toy}", canvas.box.scaled(0.78))
        if self.saved:
            canvas.ring(canvas.plan(128), 15, _SAVED, 10)
            canvas.picture("theatre/rosette", Box.square(103, 102, 50))

    @property
    def outline(self) -> Look:
        return _TILE_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class Mask(Look, frozen=True):
    """In the hand. Its visor is a hole with a sheen, over the foil."""

    hero: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(MASK[0])
        visor = Box(
            VISOR.x * MASK[0], VISOR.y * MASK[1], VISOR.width * MASK[0], VISOR.height * MASK[1]
        )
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


class MaskSign(Look, frozen=True):
    put_on: bool

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(200)
        paper(canvas, box, 16)
        when, what = ("moon", "on") if self.put_on else ("sun", "off")
        left, right = box.inset(8).columns(2)
        canvas.picture(f"theatre/{when}", left.scaled(0.8))
        canvas.picture(f"icons/mask-{what}", right)


class Gone(Look, frozen=True):
    """The dark gap on a shelf that a stolen toy has left."""

    toy: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(128)
        canvas.rounded(box, 14, theme.DUSK)
        canvas.rim(box, 14, (5, 6), (0, 0, 0), 0.6)
        toy = canvas.art.scaled(f"toys/{self.toy}", canvas.pixels(box.scaled(0.74)).size, "inside")
        canvas.put(silhouette(toy, theme.VEIL), box)
        canvas.picture("theatre/swag", Box.square(100, 100, 54))


class Ledge(Look, frozen=True):
    """A tray of card beside a shelf, for a guess at that very shelf."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(124)
        paper(canvas, box, 14, theme.BEECH)
        canvas.rim(box.inset(9), 9, (4, 5), theme.END_GRAIN, 0.45)
        canvas.look(Picture("icons/next"), box.scaled(0.42), 180, 0.6)

    @property
    def outline(self) -> Look:
        return _TILE_SHAPE


class Days(Look, frozen=True):
    """A sun for each day that is left, on the way to a crown."""

    count: int
    done: int
    begun: bool

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(50 * (self.count + 1) + 10)
        paper(canvas, box, 10)
        *days, goal = box.inset(5, 3).columns(self.count + 1)
        for index, day in enumerate(days):
            if index == self.done and self.begun:
                canvas.rounded(day.fit(1, 1), 25, theme.SKY)
            if index < self.done:
                canvas.picture("icons/done", day.scaled(0.7))
            else:
                canvas.picture("theatre/sun", day.scaled(0.92))
        canvas.picture("icons/crown", goal.scaled(0.92))

    @property
    def outline(self) -> Look:
        return Shape(0.2)


class Rack(Look, frozen=True):
    """The thief's whole train, for the rulebook."""

    def paint(self, canvas: Canvas) -> None:
        for picture, box in wagons_in(canvas.box, RACK_SIZE):
            canvas.picture(picture, box)


def wagons_in(rack: Box, count: int) -> list[tuple[str, Box]]:
    """A picture and a box for each toy that the thief must take."""
    cells = (
        cell.fit(*_WAGON) for cell in rack.fit(RACK_SIZE * _WAGON[0], _WAGON[1]).columns(RACK_SIZE)
    )
    return list(zip(["thief/wagon"] * (count - 1) + ["thief/last-wagon"], cells, strict=False))


def bed_of(wagon: Box) -> Box:
    return Box.square(wagon.x, wagon.top + wagon.height * 56 / _WAGON[1], wagon.width * 0.92)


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
