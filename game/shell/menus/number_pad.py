"""Entering a number, with a keyboard or without one."""

from collections.abc import Iterator
from functools import partial

from game.shell.sheet import Sheet
from game.shell.stage import Stage
from game.table.geometry import Box
from game.table.input.inputs import Input, Typed, Verb
from game.table.motion.place import Place
from game.table.widgets import button


class NumberPad(Sheet):
    """It says nothing of a number until all of it is there."""

    listening = True

    def __init__(self, stage: Stage, title: str, length: int) -> None:
        super().__init__(stage, title, "icons/lock")
        self.entered, self._length = "", length

    def answered(self, digits: str) -> None:
        raise NotImplementedError

    def lay_out_keys(self, room: Box) -> Iterator[Place]:
        # Without a field, the system sends no typed digits.
        self.text_field = room
        *cells, _, zero, last = (cell for row in room.rows(4, 12) for cell in row.columns(3, 12))
        for digit, cell in zip("1234567890", [*cells, zero], strict=True):
            tap = partial(self._enter, digit) if self.listening else None
            yield button(digit, cell, "", tap, digit, labelled=True, repeats=True)
        erase, name = self._erase if self.listening else None, self.words("button.backspace")
        yield button("backspace", last, "backspace", erase, name, repeats=True)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed) and not event.composing:
            for char in filter(str.isdecimal, event.text):
                self._enter(str(int(char)))  # a layout may have digits of its own
        return super().handle(event)

    def pushed(self, verb: Verb) -> None:
        # A pad has no key that erases, but it has one that undoes.
        self._erase() if verb in (Verb.ERASE, Verb.UNDO) else super().pushed(verb)

    def _enter(self, digit: str) -> None:
        if not self.listening or self.stage.stack.top is not self:
            return
        self.entered += digit
        self.refresh()
        if len(self.entered) == self._length:
            self.answered(self.entered)

    def _erase(self) -> None:
        self.entered = self.entered[:-1]
        self.refresh()
