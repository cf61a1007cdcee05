"""The ghost hand that shows a gesture to someone who hesitates."""

from collections.abc import Callable

from game.shell.playing.bot_hand import REMINDER_GHOST
from game.table.input.ghost import Ghost, Script
from game.table.table import Table

# Gives the gesture for a ghost to show, if there is one.
Gesture = Callable[[Ghost], Script | None]
# In seconds without input. After the last the hand rests.
_TIMES, _LESSON_TIMES = (6.0, 10.5), (1.6, 7.0, 12.0, 20.0, 30.0)


class Reminders:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._quiet, self._shown = 0.0, 0

    def restart(self, at_once: bool = False) -> None:
        self._quiet, self._shown = _TIMES[0] * at_once, 0

    def interrupt(self) -> None:
        self.restart()
        self._table.ghost(REMINDER_GHOST).stop()

    def step(self, seconds: float, gesture: Gesture, in_a_lesson: bool) -> bool:
        """Whether someone has just been found to hesitate."""
        hands, times = self._table.hands, _LESSON_TIMES if in_a_lesson else _TIMES
        self._quiet = 0.0 if hands.holds else self._quiet + seconds
        due = self._shown < len(times) and self._quiet >= times[self._shown]
        if due and not self._table.ghost(REMINDER_GHOST).busy:
            self._shown += 1
            if not hands.chosen:
                self.mime(gesture)
            return True
        return False

    def mime(self, gesture: Gesture) -> None:
        ghost, area = self._table.ghost(REMINDER_GHOST), self._table.kit.sprites.area
        if script := gesture(ghost):
            ghost.perform(script, (area.x, area.bottom - 60), mimes=True)
