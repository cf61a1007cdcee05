"""The table itself: its wood, the light that falls on it, and things laid on it by hand."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from game.table.drawing.looks import Backdrop, Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_ASKEW = (-2.5, -1.5, -1.0, 1.0, 1.5, 2.5)
_ROOM_FOR_A_MUG = 110.0
# For each spare room: a picture, how far along it lies, its width over its height, and its angle.
_LYING_ABOUT = (
    (("cocoa", 0.86, 1, 0), ("biscuits", 0.7, 1, 0)),
    (("crayons", 0.22, 2, 0),),
)


def lay_the_table(area: Box, ground: str = "materials/wood") -> Iterator[Place]:
    yield Place("table", Backdrop(ground), area, Layer.BACKDROP, fixed=True)
    light = Backdrop("materials/daylight", "stretch")
    yield Place("daylight", light, area, Layer.LIGHT, fixed=True, lights=True)


def leave_lying(spare: Sequence[Box]) -> Iterator[Place]:
    """What a family has on its table besides the game, in whatever room is left."""
    for room, things in zip(spare, _LYING_ABOUT, strict=False):
        for picture, along, shape, angle in things if room.height >= _ROOM_FOR_A_MUG else ():
            size = room.inset(8).fit(shape, 1)
            box = size.centred((room.left + along * room.width, room.y))
            look = Picture(f"props/{picture}")
            yield Place(picture, look, box, Layer.FURNITURE, angle, rise=7, grip=Grip(idle=True))


def askew(*what: object) -> float:
    """A degree or three off true, and always the same for the same things."""
    return _ASKEW[crc32(repr(what).encode(errors="replace")) % len(_ASKEW)]
