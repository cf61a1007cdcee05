"""A match with its bots and its journal."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.core.board import Board
from game.core.bots import Situation
from game.core.rules import Command, Event
from game.core.seats import Seat
from game.games.listed import NIGHT
from game.games.night.rules.toys import Toys
from game.games.night.rules.view import Phase
from game.games.purrfect.rules.setup import Hands
from game.host.live_match import Beat, Match
from game.host.thinker import Thinker
from game.storage.journal import Move, Reseat
from game.storage.journal_file import JournalFile


class Host:
    """The scenes reach the private part of `Match` only through this."""

    def __init__(self, match: Match, thinker: Thinker | None = None) -> None:
        self.match = match
        self._thinker = thinker or Thinker(in_process=True)
        self._thought: Future[Command] | None = None
        self._file: JournalFile | None = None
        # A digest, so that no bot can work out the shuffles from the seed.
        self._whim = int(hashlib.sha256(b"%d" % match.seed).hexdigest()[:12], 16)

    def keep_journal(self, path: Path) -> JournalFile:
        """From now on every move is appended there. Raises `InUse`."""
        self._file = JournalFile(path, self.match._journal())
        return self._file

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    @property
    def journal(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def people_ever(self) -> set[int]:
        """The seats that a person holds or has held: one who made way may still be in the room."""
        match = self.match
        changes = [(line.seat, line.player) for line in match._lines if isinstance(line, Reseat)]
        return {seat for seat, who in (*enumerate(match._header.seats), *changes) if not who.bot}

    @property
    def setup(self) -> Any:
        return self.match._setup

    @property
    def board(self) -> Board:
        return self.match._board

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.bot is None]

    @property
    def bot_decides(self) -> bool:
        """On a team with people, a bot only draws its day's tiles."""
        match = self.match
        if match.over or match.seats[match.actor].bot is None:
            return False
        return match.game != NIGHT or not self.people or match.view(None).phase is Phase.DRAW

    @property
    def can_undo(self) -> bool:
        last = self.match._steps[-1]
        if not isinstance(last, Move) or not self.people:
            return False
        return self.match.can_undo and (self.match.game == NIGHT or last.seat in self.people)

    @property
    def look_spent(self) -> float:
        return self.match._look_spent

    def situation(self) -> Situation:
        """What the actor knows."""
        match, seat = self.match, self.match.actor
        history, levels = tuple(match._history(seat)), tuple(each.bot for each in match.seats)
        legal = tuple(match.legal())
        return Situation(
            match.game, self.setup, match.view(seat), history, legal, levels, self._whim
        )

    def bot_move(self) -> Command | None:
        """The deciding bot's command, or None while it thinks."""
        self._thought = self._thought or self._thinker.ask(self.situation())
        return self._thought.result() if self._thought.done() else None

    def play(self, command: Command) -> Sequence[Event]:
        events = self.match.play(command)
        self._changed()
        return events

    def undo(self) -> None:
        self.match.undo()
        self._changed()

    def reseat(self, seat: int, player: Seat) -> None:
        self.match._reseat(seat, player)
        self._changed()

    def spend_look(self, seconds: float) -> None:
        self.match._spend_look(seconds)
        self._append()

    def history(self, seat: int | None) -> list[Event]:
        return self.match._history(seat)

    def beats(self, move: int, seat: int | None) -> list[Beat]:
        return self.match._beats(move, seat)

    def printed_shelves(self) -> tuple[tuple[Toys, ...], ...]:
        return self.match._printed_shelves()

    def at(self, move: int) -> Match:
        return self.match._at(move)

    def unveiled(self) -> Match:
        """A finished match with every hand face up, for watching."""
        assert self.match.over, "an unfinished match keeps its secrets"
        if self.match.game == NIGHT:
            return self.match
        return self.match._at(self.match.moves, replace(self.setup, hands=Hands.OPEN))

    def rematch(self) -> Match:
        """A new match with the same seats, board and options."""
        return self.match._dealt_again()

    def branch(self, move: int) -> Match:
        return self.match._branch(move)

    def _changed(self) -> None:
        self._thought = None
        self._append()

    def _append(self) -> None:
        if self._file:
            self._file.keep(self.match._journal())
