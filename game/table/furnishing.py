"""The table itself: its wood, the light that falls on it, and things laid on it by hand."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from game.table.drawing.looks import Picture
from game.table.drawing.materials import Daylight
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_ASKEW = (-2.5, -1.5, -1.0, 1.0, 1.5, 2.5)
_SMALLEST_MUG, _LARGEST_MUG = 96.0, 190.0
# For each spare room: a picture, how far along it lies, and its width over its height.
_LYING_ABOUT = ((("cocoa", 0.8, 1), ("biscuits", 0.45, 1)), (("crayons", 0.4, 2),))


def lay_the_table(area: Box) -> Iterator[Place]:
    yield Place("table", Daylight("materials/wood"), area, Layer.BACKDROP, fixed=True)
    yield Place("daylight", Daylight(), area, Layer.LIGHT, fixed=True, lights=True)


def leave_lying(spare: Sequence[Box]) -> Iterator[Place]:
    """What a family has on its table besides the game, in whatever room is left."""
    for room, things in zip(spare, _LYING_ABOUT, strict=False):
        side = min(room.height - 14, _LARGEST_MUG)
        for picture, along, shape in things if side >= _SMALLEST_MUG else ():
            box = Box(room.left + along * room.width, room.y, side * shape, side)
            look = Picture(f"props/{picture}")
            yield Place(picture, look, box, Layer.FURNITURE, rise=7, grip=Grip(idle=True))


def askew(*what: object) -> float:
    """A degree or three off true, and always the same for the same things."""
    return _ASKEW[crc32(repr(what).encode(errors="replace")) % len(_ASKEW)]
