"""Makes a bot's move with a hand that a child can follow."""

from collections.abc import Callable

from game.core.events import Command
from game.host.host import AnyHost
from game.table.geometry import Point
from game.table.input.ghost import Ghost, Script
from game.table.table import Table
from game.table.theme import Colour

_THINKING_SECONDS = 0.55
BOT_GHOST, REMINDER_GHOST = 0, 1


def gesture(ghost: Ghost, start: Point, end: Point | None) -> Script:
    return ghost.drag(start, [end]) if end else ghost.tap(start)


class BotHand:
    def __init__(self, host: AnyHost, table: Table, play: Callable[[Command], object]) -> None:
        self._host, self._table, self._play = host, table, play
        self._waited = 0.0
        self._tried = False

    def forget(self) -> None:
        """A move was made."""
        self._waited, self._tried = 0.0, False

    def step(self, seconds: float, speed: float, home: Point, colour: Colour) -> None:
        ghost, command = self._table.ghost(BOT_GHOST), self._host.bot_move()
        self._waited += seconds * speed
        if command is None or ghost.busy or self._waited < _THINKING_SECONDS:
            return
        found = None if self._tried else self._table.gesture_for(command)
        if found is None:
            # The piece is in a secret hand, or a child got to it first.
            self._play(command)
        elif not self._table.pieces.moving or self._waited > 2.0:
            self._tried, ghost.speed, ghost.colour = True, speed, colour
            ghost.perform(gesture(ghost, *found), home)
