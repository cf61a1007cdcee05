"""The number pad before the staff's page."""

from collections.abc import Iterator
from random import Random

from game.shell.menus.number_pad import NumberPad
from game.shell.sheet import ON_SHEET
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Action, Place

_SPELT_DIGITS = 4


class PinPad(NumberPad):
    """Without a PIN it asks for digits written as words, which a small child cannot read.

    One wrong number closes it, so each guess costs another long hold.
    """

    size = (900.0, 800.0)

    def __init__(self, stage: Stage, pin: str | None, admit: Action, random: Random) -> None:
        words = stage.words
        self._pin = pin or "".join(random.choices("0123456789", k=_SPELT_DIGITS))
        first, second, third, fourth, *_ = (words(f"digit.{digit}") for digit in self._pin)
        spelt = words("kiosk.spelt-pin", first=first, second=second, third=third, fourth=fourth)
        super().__init__(stage, words("kiosk.pin") if pin else spelt, len(self._pin))
        self._admit = admit

    def contents(self, room: Box) -> Iterator[Place]:
        line, keys = Box(*room.centre, 460, room.height).cut_top(84, 16)
        yield Place(
            "entered", Label("•" * len(self.entered), 52, ground=theme.WHITE), line, ON_SHEET
        )
        yield from self.lay_out_keys(keys)

    def answered(self, digits: str) -> None:
        self.put_away()
        self._admit() if digits == self._pin else self.table.play("refuse")
