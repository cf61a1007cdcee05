"""The table itself: its wood, the light that falls on it, and things laid on it by hand."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from game.table.drawing.looks import Picture
from game.table.drawing.materials import Daylight
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_ASKEW = (-2.5, -1.5, -1.0, 1.0, 1.5, 2.5)
_NARROWEST_SPARE = 96.0
# Any more of a biscuit, and it outshines the game.
_MOST_SEEN = 135.0
# For the far room and the near one: a picture, how far along it lies, its size and its angle.
_LYING_ABOUT = (
    (("biscuits", 0.24, (330, 330), 150), ("cocoa", 0.72, (236, 236), 0)),
    (("crayons", 0.42, (350, 175), -7),),
)


def lay_the_table(area: Box) -> Iterator[Place]:
    yield Place("table", Daylight("materials/wood"), area, Layer.BACKDROP, fixed=True)
    yield Place("daylight", Daylight(), area, Layer.LIGHT, fixed=True, lights=True)


def leave_lying(spare: Sequence[Box], from_afar: bool = False) -> Iterator[Place]:
    """What a family has on its table besides the game. At life size it runs off the screen."""
    for room, things, outward in zip(spare, _LYING_ABOUT, (-1, 1), strict=False):
        for picture, along, size, angle in things if room.height >= _NARROWEST_SPARE else ():
            seen = min(size[1], room.height - 14, _MOST_SEEN)
            beyond = outward * (room.height / 2 + size[1] / 2 - seen)
            box = Box(room.left + along * room.width, room.y + beyond, *size)
            if from_afar:
                box = box.scaled(min(0.55, room.height / 380)).centred((box.x, room.y))
            look, grip = Picture(f"props/{picture}"), Grip(idle=True)
            yield Place(
                picture, look, box, Layer.FURNITURE, angle, rise=4 if outward > 0 else 7, grip=grip
            )


def by_hand(box: Box, *what: object) -> Box:
    """A little off its place, and always by the same for the same things."""
    return box.moved(1.6 * askew("across", *what), 1.2 * askew("down", *what))


def askew(*what: object) -> float:
    """A degree or three off true, and always the same for the same things."""
    return _ASKEW[crc32(repr(what).encode(errors="replace")) % len(_ASKEW)]
