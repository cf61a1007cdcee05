"""The stage's lights: on the store in question, and red when one more theft would lose."""

from collections.abc import Iterator

from game.games.night.rules.toys import HEROES, STORES
from game.games.night.rules.view import Phase, View
from game.games.night.scene.theatre import DUSK_SECONDS, is_last_chance
from game.games.night.scene.town import Town
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Nothing, Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Colour, Layer

_DIM: Colour = (156, 152, 196)
_ALARM: Colour = (255, 132, 132)
_LIMELIGHT: Colour = (255, 240, 170)


class _Pool(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        for inset in range(0, 30, 5):
            canvas.rounded(canvas.box.inset(inset), canvas.box.height, _LIMELIGHT, 0.13)


class _Lit(Look, frozen=True):
    store: int
    shutters: tuple[Box, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(f"stores/{HEROES[self.store]}-night", fit="stretch")
        for shutter in self.shutters:
            canvas.picture("theatre/shutter", shutter, "stretch")


def lay_out_lights(town: Town, view: View, lit: int | None) -> Iterator[Place]:
    """All of it lies under the shelf tiles, whose colours must stay exact."""
    alarm, z = is_last_chance(view), Layer.BACKDROP + 2
    for key, colour, strength in (
        ("dim", _DIM, (view.phase is Phase.NIGHT) * (0.5 if alarm else 1.0)),
        ("alarm", _ALARM, alarm * (1.0 if view.masks_work else 0.5)),
    ):
        yield Place(
            key, Nothing(), town.area, z, opacity=strength, wash=colour, fixed=True,
            fade_in=DUSK_SECONDS, fade_out=DUSK_SECONDS,
        )  # fmt: skip
    if lit is not None:
        yield from spotlight(town, view, lit)
    for store in STORES if alarm else ():
        front = town.spots["store"][store]
        box = Box.square(front.left + front.width * 0.42, front.top + 52, 130)
        yield Place(
            ("bell", store), Picture("theatre/bell"), box, Layer.FURNITURE + 2, rise=6,
            delay=0.12 * store, grip=Grip(idle=True),
        )  # fmt: skip


def spotlight(town: Town, view: View, store: int) -> Iterator[Place]:
    front, step = town.spots["store"][store], town.spots["doorstep"][store]
    pool = Box(front.x, step.y, front.width + 70, step.height + 50)
    shutters = tuple(
        town.shelf(store, shelf).moved(-front.left, -front.top)
        for shelf, tile in enumerate(view.shelves[store])
        if not tile
    )
    for key, look, box in (("pool", _Pool(), pool), ("lit", _Lit(store, shutters), front)):
        z = Layer.BACKDROP + 3
        yield Place((key, store), look, box, z, fixed=True, fade_in=0.4, fade_out=0.4)
