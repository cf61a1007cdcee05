"""Counts the matches that visitors begin and finish."""

from collections.abc import Callable
from datetime import datetime

from game.host.host import AnyHost
from game.shell.stage import Stage
from game.storage.plays import Plays
from game.storage.tally import Tally

RETRY_SECONDS = 10.0


class PlayCounter:
    def __init__(self, stage: Stage, now: Callable[[], datetime]) -> None:
        self.plays = Plays(stage.folders)
        self._manners, self._now = stage.kit.manners, now
        self._due = self._manners.now + RETRY_SECONDS

    def count(self, host: AnyHost) -> None:
        """It has just been begun by a visitor. Whatever `host.when_over` does, it still does."""
        day, game, began = self._now().date(), host.match.game.name, self._manners.now
        also, counted = host.when_over, False

        def finish() -> None:
            nonlocal counted
            if not counted:  # an undo or a change of seats can end it again
                counted = True
                self.plays.add(day, game, Tally.finished_in(self._manners.now - began))
            also()

        host.when_over = finish
        self.plays.add(day, game, Tally(begun=1))

    def step(self) -> None:
        if self._manners.now >= self._due:
            self._due = self._manners.now + RETRY_SECONDS
            self.plays.catch_up()
