"""A match with its bots and its journal."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Generic

from game.core.bots import Situation
from game.core.events import Command, Event
from game.core.rules import Setup, SetupT_co, View, ViewT_co
from game.core.seats import Seat
from game.host.live_match import LiveMatch
from game.host.playable import Playables, rulebooks_of
from game.host.thinker import Thinker
from game.storage.journal_file import JournalFile


class Host(Generic[SetupT_co, ViewT_co]):
    """A match in play is changed through this, so that each change reaches its journal."""

    def __init__(
        self, match: LiveMatch[SetupT_co, ViewT_co], thinker: Thinker | None = None
    ) -> None:
        self.match = match
        self._thinker = thinker or Thinker(in_process=True)
        self._thought: Future[Command] | None = None
        self._file: JournalFile | None = None
        # Called after the last move, and after any change of seats that follows it.
        self.when_over: Callable[[], object] = tuple
        # A digest, so that no bot can work out the shuffles from the seed.
        self._whim = int(hashlib.sha256(b"%d" % match.seed).hexdigest()[:12], 16)

    def keep_journal(self, path: Path, games: Playables) -> JournalFile:
        """From now on every move is appended there. Raises `InUse`."""
        self._file = JournalFile(path, self.match.journal(), rulebooks_of(games))
        return self._file

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    @property
    def journal(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.bot is None]

    @property
    def bot_decides(self) -> bool:
        match, defers = self.match, self.match.game.bots.defers
        if match.over or match.seats[match.actor].bot is None:
            return False
        return not (defers and self.people and defers(match.view(None)))

    @property
    def can_undo(self) -> bool:
        match, people = self.match, self.people
        theirs = match.game.rules.team or match.last_mover in people
        return bool(people) and theirs and match.can_undo

    def situation(self) -> Situation[SetupT_co, ViewT_co]:
        """What the actor knows."""
        match, seat = self.match, self.match.actor
        history, levels = tuple(match.history(seat)), tuple(each.bot for each in match.seats)
        legal = tuple(match.legal())
        return Situation(seat, match.setup, match.view(seat), history, legal, levels, self._whim)

    def bot_move(self) -> Command | None:
        """The deciding bot's command, or None while it thinks."""
        self._thought = self._thought or self._thinker.ask(self.match.game.bots, self.situation())
        return self._thought.result() if self._thought.done() else None

    def play(self, command: Command) -> Sequence[Event]:
        events = self.match.play(command)
        self._changed()
        return events

    def undo(self) -> None:
        self.match.undo()
        self._changed()

    def reseat(self, seat: int, player: Seat) -> None:
        self.match.reseat(seat, player)
        self._changed()

    def spend_look(self, seconds: float) -> None:
        self.match.spend_look(seconds)
        self._append()

    def _changed(self) -> None:
        self._thought = None
        self._append()
        if self.match.over:
            self.when_over()

    def _append(self) -> None:
        if self._file:
            self._file.keep(self.match.journal())


AnyHost = Host[Setup, View]
