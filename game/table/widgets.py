"""Buttons: pieces of wood with a picture printed on each."""

from collections.abc import Hashable, Iterator

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Nothing, Shape
from game.table.drawing.materials import Dyed, wooden_tile
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Key, Place
from game.table.theme import Colour, Layer

_CORNER = 0.24
# A picture makes room for words that would otherwise be smaller than this.
_READABLE = 22.0


class Tick(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(42)
        canvas.plate(box, 21, theme.WHITE)
        canvas.picture("icons/done", box.inset(7))


def tick_off(canvas: Canvas) -> None:
    """Marks all that has been painted as the chosen one."""
    canvas.look(Tick(), Box.square(canvas.box.right - 23, 23, 42))


class Token(Look, frozen=True):
    """A wide token has its words beside the picture and a tall one below. Some are `round`."""

    picture: str
    text: str = ""
    colour: Colour = theme.CREAM
    enabled: bool = True
    ticked: bool = False
    round: bool = False

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        colour = self.colour if self.enabled else theme.GREY
        if self.round:
            Dyed(
                "materials/button",
                theme.mix(colour, theme.WOOD, 0.3) if colour == theme.CREAM else colour,
            ).paint(canvas)
            top = box.scaled(0.8).moved(0, -0.035 * box.height)
        else:
            bare = theme.BEECH if colour == theme.CREAM else colour
            top = wooden_tile(canvas, box, _CORNER * min(box.width, box.height), bare)
        picture, words, size = max(
            self._ways(top.inset(min(top.height, top.width) * 0.11)),
            key=lambda way: min(_READABLE, canvas.text_size(self.text, way[1], way[2], 2)),
        )
        if self.picture:
            canvas.picture(self.picture, picture, opacity=1.0 if self.enabled else 0.3)
        canvas.text(self.text, words, size, theme.INK if self.enabled else theme.SOFT_INK, lines=2)
        if self.ticked:
            tick_off(canvas)

    def _ways(self, room: Box) -> Iterator[tuple[Box, Box, float]]:
        """Where the picture and the words may go, and the words' size. The best comes first."""
        if not self.text or not self.picture:
            yield room, room, min(44.0, room.height * 0.72)
        elif room.width > 1.9 * room.height:
            size = max(34, room.height * 0.42)
            yield *room.cut_left(room.height, 8), size
            yield *room.inset(-4, -3).cut_left(0.65 * room.height, 4), 0.85 * size
        else:
            usual = min(76.0, max(30.0, room.height * 0.34))
            for band in (usual, max(usual, 52.0)):
                words = Box.at(room.left - 2, room.bottom - band + 6, room.width + 4, band)
                picture = Box.between(room.left, room.top, room.right, words.top)
                yield picture, words, max(28, room.height / 5)

    @property
    def outline(self) -> Look:
        return Shape(0.5 if self.round else _CORNER)


def button(
    key: Key,
    box: Box,
    icon: str,
    tap: Action | None,
    name: str,
    *,
    labelled: bool = False,
    colour: Colour = theme.CREAM,
    z: float = Layer.CONTROLS,
    glows: bool = False,
    ticked: bool = False,
    repeats: bool = False,
    seat: int | None = None,
    meaning: Hashable = None,
) -> Place:
    """Without `tap` it looks disabled. `icon` is an art key, or a name among the icons."""
    picture = icon if "/" in icon or not icon else f"icons/{icon}"
    is_round = not labelled and abs(box.width - box.height) < 1
    look = Token(picture, name if labelled else "", colour, tap is not None, ticked, is_round)
    grip = Grip(tap, speech=(name,), repeats=repeats, seat=seat, meaning=meaning) if tap else None
    return Place(key, look, box, z, rise=3, glow=theme.GLOW if glows else None, grip=grip)


def veil(key: Key, area: Box, z: float = Layer.VEIL, blocks: bool = True) -> Place:
    return Place(key, Nothing(), area, z, wash=theme.VEIL, blocks=blocks, fixed=True)
