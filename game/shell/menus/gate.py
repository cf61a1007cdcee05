"""The gate before all that is for grown-ups: digits, written as words."""

from collections.abc import Iterator

from game.shell.gatekeeper import DIGITS
from game.shell.menus.number_pad import NumberPad
from game.shell.sheet import ON_SHEET
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Label, Picture
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.place import Action, Place


def behind_the_gate(stage: Stage, admit: Action) -> None:
    """Passing it opens this one thing, and is not remembered."""
    stage.stack.push(Gate(stage, admit))


class Gate(NumberPad):
    """The words have no grip, so no focus can rest on them and have them read aloud."""

    size = (920.0, 900.0)

    def __init__(self, stage: Stage, admit: Action) -> None:
        super().__init__(stage, stage.words("question.grown-up"), DIGITS)
        self._admit, self._keeper, self._missed = admit, stage.gatekeeper, False
        self._keeper.ask_anew()
        self.listening = not self._is_resting

    def surfaced(self) -> None:
        self.stage.say(self.title)

    def contents(self, room: Box) -> Iterator[Place]:
        line, rest = room.cut_top(56, 10)
        question, keys = rest.cut_top(176, 22)
        yield from self.lay_out_keys(Box(*keys.centre, 460, keys.height))
        if not self.listening:
            yield Place("line", Label(self.words("gate.resting"), 32), line, ON_SHEET)
            yield Place("hourglass", Picture("icons/hourglass"), question.fit(1, 1), ON_SHEET)
            return
        text = self.words("gate.again" if self._missed else "gate.press")
        yield Place("line", Label(text, 32), line, ON_SHEET)
        columns = question.columns(DIGITS, 14)
        for index, (digit, column) in enumerate(zip(self._keeper.question, columns, strict=True)):
            word, slot = column.cut_top(92, 10)
            yield Place(
                ("word", index), Note(self.words(f"digit.{digit}"), 48), word, ON_SHEET, rise=2
            )
            # A dot, since a child who watched could learn the words from the figures under them.
            dot = Label("•" * (index < len(self.entered)), 52, ground=theme.WHITE)
            yield Place(("slot", index), dot, Box(*slot.centre, 96, slot.height), ON_SHEET)

    def update(self, seconds: float) -> None:
        if not (self.listening or self._is_resting):
            self.listening, self._missed = True, False
            self.refresh()

    def answered(self, digits: str) -> None:
        if self._keeper.admits(digits, self.table.kit.manners.now):
            self.put_away()
            self._admit()
        else:
            self.entered, self._missed, self.listening = "", True, not self._is_resting
            self.table.play("refuse")
            self.refresh()

    @property
    def _is_resting(self) -> bool:
        return self._keeper.is_resting(self.table.kit.manners.now)
