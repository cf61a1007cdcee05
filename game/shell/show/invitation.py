"""What every frame of the demo has: the cat, its sign, and a hand that presses a button."""

from collections.abc import Iterator

from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.drawing.materials import Note
from game.table.geometry import Box, Point
from game.table.motion.acting import Mood
from game.table.motion.place import Key, Place
from game.table.theme import Layer

TAP_SECONDS = 0.6
PAW = (64.0, 112.0)
_WIDE_ROOM, _UPRIGHT_ROOM = (1400.0, 1080.0), (1080.0, 1330.0)
_SIGN, _CAT, _BUTTON, _HAND = (470.0, 220.0), 410.0, 320.0, 290.0
# Where the fingertip is in the picture of the hand, from its centre, in shares of its side.
_FINGERTIP = (34 / 128 - 0.5, 10 / 128 - 0.5)
_Z = Layer.CONTROLS + 10


def share_out(area: Box, on_left: bool) -> tuple[Box, Box]:
    """The room for the action, and that for the invitation, which upright is low down."""
    if area.width < area.height:
        return Box(*area.centre, 1080, 1920).cut_top(_UPRIGHT_ROOM[1])
    whole = Box(*area.centre, 1920, 1080)
    if on_left:
        return whole.cut_left(whole.width - _WIDE_ROOM[0])[::-1]
    return whole.cut_left(_WIDE_ROOM[0])


def hand_at(key: Key, tip: Point, side: float, pressing: bool) -> Place:
    box = Box.square(tip[0] - _FINGERTIP[0] * side, tip[1] - _FINGERTIP[1] * side, side)
    look = Picture("show/hand-pressing" if pressing else "show/hand")
    return Place(key, look, box, Layer.HANDS, rise=5 if pressing else 16, fixed=True)


def lay_out_invitation(
    text: str, room: Box, on_left: bool, pressed: bool, with_the_cat: bool
) -> Iterator[Place]:
    if room.height > room.width:
        sign = Box(room.x, room.y - (88 if with_the_cat else 220), *_SIGN)
        button = Box.square(room.x - 50, sign.bottom + 18 + _BUTTON / 2, _BUTTON)
    else:
        first, second = room.inset(20, 0).columns(2)[:: -1 if on_left else 1]
        sign = Box(first.x, first.y + (130 if with_the_cat else 0), *_SIGN)
        button = Box.square(second.x - 50, second.y - 70, _BUTTON)
    if with_the_cat:
        cat = Box.square(sign.x, sign.top - 0.26 * _CAT, _CAT)
        yield Place("host", Puppet("show/cat"), cat, _Z, mood=Mood.EAGER, speaks=True)
    yield Place("sign", Note(text, 88, theme.BUTTER, 2), sign, _Z + 2, rise=7)
    yield Place(
        "button", Picture("show/button"), button.moved(3 * pressed, 6 * pressed), _Z + 3,
        rise=3 if pressed else 7, glow=theme.GLOW,
    )  # fmt: skip
    ring = Place("ring", Picture("show/knock"), button.scaled(1.5), _Z + 1, fixed=True, fade_in=0)
    if pressed:
        yield ring
    away = 0 if pressed else 34
    hand = hand_at("hand", (button.x + 50 + away, button.y + 20 + away), _HAND, pressed)
    yield Place(hand.key, hand.look, hand.box, hand.z, rise=hand.rise)
