"""`Match`: the public door to any game. docs/python.md describes it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from game.core.errors import BadFile, BadSetup, IllegalMove
from game.core.events import Command, Event
from game.core.rules import View
from game.core.seats import Seat
from game.games import GAMES
from game.host.live_match import AnyMatch
from game.host.opening import load_match, new_match

__all__ = ["BadFile", "BadSetup", "IllegalMove", "Match"]


class Match:
    def __init__(self, live: AnyMatch) -> None:
        """Private: use `new` or `load`."""
        self._live = live

    @classmethod
    def new(
        cls,
        game: str,
        seats: int | Sequence[str | Seat] = 2,
        seed: int | None = None,
        **options: object,
    ) -> "Match":
        """`seats` is a count, or names such as `["Ann", "bot:hard"]`."""
        return cls(new_match(GAMES, game, seats, seed, options))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Match":
        """Replays a journal and checks every move. Raises `BadFile`."""
        return cls(load_match(GAMES, path))

    def save(self, path: str | PathLike[str]) -> None:
        self._live.save(Path(path))

    @property
    def game(self) -> str:
        return self._live.game.name

    @property
    def seed(self) -> int:
        return self._live.seed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._live.seats

    @property
    def actor(self) -> int:
        """The seat that must decide."""
        return self._live.actor

    @property
    def over(self) -> bool:
        return self._live.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._live.winners

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone."""
        return self._live.moves

    def legal(self) -> Sequence[Command]:
        return self._live.legal()

    def view(self, seat: int | None) -> View:
        """All that a seat can see. An onlooker's seat is None."""
        return self._live.view(seat)

    def play(self, command: Command) -> Sequence[Event]:
        """Returns the actor's version of the events. `IllegalMove` changes nothing."""
        return self._live.play(command)

    @property
    def can_undo(self) -> bool:
        return self._live.can_undo

    def undo(self) -> None:
        """Takes back the last move. Raises `IllegalMove` unless `can_undo`."""
        self._live.undo()
