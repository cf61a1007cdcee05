"""A player's place at the table: how its room is shared out, and who sits on its rug."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.shell.people import Person
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet, Shape
from game.table.drawing.materials import Dyed, paper
from game.table.geometry import Box
from game.table.motion.place import Key, Place, turned
from game.table.theme import Colour, Layer

FIGURE, _GUEST = (128.0, 150.0), (88.0, 103.0)
_GAP, _LOW_BUBBLE, _TALL_BUBBLE, _LARGEST_RUG = 8.0, 112.0, 200.0, 270.0


class NameTag(Look, frozen=True):
    name: str
    icon: str = "pencil"

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        paper(canvas, box, 14)
        icon, words = box.inset(8).cut_left(0.53 * box.height)
        canvas.picture(f"icons/{self.icon}", icon)
        canvas.text(self.name, words, 0.445 * box.height, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.2)


class SeatRoom(NamedTuple):
    """Its parts are given as its player sees them. `angle` turns them toward that player's edge."""

    box: Box
    angle: float
    bubble: Box
    rug: Box
    hand: Box
    keepsakes: Box
    # A name lies across the foot of this.
    name: Box

    def with_a_guest(self) -> tuple["SeatRoom", Box]:
        """The same seat with room made for a game's own figure, and where that stands."""
        bubble, rug = self.bubble, self.rug
        if bubble.width > 3 * bubble.height:
            bubble, guest = bubble.cut_left(bubble.width - _GUEST[0] - 4, 4)
            return self._replace(bubble=bubble), Box(*guest.centre, *_GUEST)
        guest = Box(rug.right - 0.42 * _GUEST[0], rug.bottom - 0.34 * _GUEST[1], *_GUEST)
        name = Box.between(rug.left + 16, rug.top, guest.left, rug.bottom)
        return self._replace(name=name), guest

    def on_table(self, part: Box) -> Box:
        return part.turned(self.box.centre, self.angle)

    def facing(self, places: Iterable[Place]) -> Iterable[Place]:
        return turned(places, self.box.centre, self.angle) if self.angle else places


def seat_room(box: Box, angle: float = 0.0) -> SeatRoom:
    room = box.turned(box.centre, angle)
    if room.height > 1.7 * room.width:
        bubble, rest = room.cut_top(_TALL_BUBBLE)
        rug, rest = rest.cut_top(min(room.width, _LARGEST_RUG), _GAP)
        hand, keepsakes = rest.cut_top(rest.height * 0.5, _GAP)
    elif room.width > 2.2 * room.height:
        bubble, rest = room.cut_left(min(270, room.width * 0.25))
        bubble = Box(*bubble.centre, bubble.width, min(bubble.height, _TALL_BUBBLE))
        rug, rest = rest.cut_left(min(room.height, room.width * 0.29, _LARGEST_RUG), _GAP)
        stacked = rest.height > 280
        hand, keepsakes = (
            rest.cut_top(rest.height * 0.58, _GAP)
            if stacked
            else rest.cut_left(rest.width * 0.58, _GAP)
        )
    elif room.height > 0.95 * room.width:
        bubble, rest = room.cut_top(_LOW_BUBBLE)
        top, hand = rest.cut_top(min(rest.height * 0.58, room.width * 0.58), _GAP)
        rug, keepsakes = top.cut_left(min(top.height, room.width * 0.52), -4)
    else:
        bubble, rest = room.cut_top(_LOW_BUBBLE)
        rug, rest = rest.cut_left(min(rest.height, room.width * 0.42, _LARGEST_RUG), _GAP)
        hand, keepsakes = rest.cut_top(rest.height * 0.56, _GAP)
    rug = rug.fit(1, 1)
    return SeatRoom(box, angle, bubble, rug, hand, keepsakes, rug.inset(22, 0))


def lay_rug(key: Key, colour: Colour, rug: Box) -> Place:
    wool = Dyed("materials/rug", theme.wool(colour))
    return Place(key, wool, rug, Layer.FURNITURE, rise=2)


def stand_figure(key: Key, person: Person, rug: Box) -> Place:
    box = rug.scaled(0.62).fit(*FIGURE).moved(0, 0.02 * rug.height)
    return Place(
        key,
        Puppet(person.figure, person.hat, punched=True),
        box,
        Layer.PIECES - 5,
        rise=11,
        hops=True,
    )


def star_spots(rug: Box, count: int) -> Iterator[Box]:
    """Clockwise round the rug's band, from its lower left, leaving room for a name."""
    step = min(36.0, 226 / max(1, count - 1))
    side = rug.width * min(0.18, step / 150)
    for index in range(count):
        top = Box.square(rug.x, rug.y - 0.365 * rug.height, side)
        yield top.centred(top.turned(rug.centre, (index - (count - 1) / 2) * step).centre)
