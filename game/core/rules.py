"""What every game provides, and the errors that all layers share."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T")
SetupT_contra = TypeVar("SetupT_contra", contravariant=True)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


def tag_of(class_name: str) -> str:
    """`TakeCard` is `take-card` in a journal."""
    return re.sub("(?<=.)(?=[A-Z])", "-", class_name).lower()


class Command(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True, gc=False):
    """One small decision by the seat whose turn it is to decide."""


class Event(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True, gc=False):
    """One thing that happened. At most one piece moves in an event."""


class ChanceEvent(Event, frozen=True):
    """An event that records one answer of `Chance`, so that a replay need not ask again."""

    @property
    def outcome(self) -> object:
        raise NotImplementedError


class IllegalMove(Exception):
    """The rules refuse a command. `reason` is a key under `refusal.` in the catalogue."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class NotACommand(IllegalMove, TypeError):
    """What was played is no command, or holds a value of the wrong type."""

    def __init__(self, cause: str) -> None:
        super().__init__("not-a-command")
        self.args = (cause,)


class BadSetup(ValueError):
    """No match can start with these seats or options."""


class BadFile(Exception):
    """A file cannot be used. `place` is where in it, or "" for the file as a whole."""

    def __init__(self, path: str | PathLike[str], place: str, cause: str) -> None:
        super().__init__(path, place, cause)
        self.path = path
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        parts = self.path, self.place, self.cause
        return harmless(": ".join(str(part) for part in parts if part))


def harmless(line: str) -> str:
    """A file's own text may be quoted in a message, and must not drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class Chance(Protocol):
    """The only source of luck. Each answer goes into one `ChanceEvent`."""

    def shuffled(self, pieces: Sequence[T]) -> tuple[T, ...]: ...

    def pick(self, count: int) -> int:
        """A number from 0 up to, but not including, `count`."""


class Progress(Protocol):
    """What every game's state tells about how far the match has come."""

    @property
    def actor(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


class Rules(Protocol[SetupT_contra, StateT, ViewT]):
    """A game. Each game's `rules` module fits this protocol.

    `deal`, `decide` and `reshuffle` are generators. They refuse before their first event, and
    the caller evolves each event before asking for the next, so they read the state as it goes.
    """

    @property
    def COMMANDS(self) -> Any:
        """The union of the game's command types."""

    @property
    def EVENTS(self) -> Any:
        """The union of the game's event types."""

    def start(self, setup: SetupT_contra) -> StateT:
        """The unopened box. Raises `BadSetup`."""

    def deal(self, state: StateT, chance: Chance) -> Iterator[Event]:
        """The events that set the table."""

    def decide(self, state: StateT, command: Command, chance: Chance) -> Iterator[Event]:
        """What follows from the actor's command. Raises `IllegalMove`."""

    def retrace(
        self, state: StateT, command: Command, recorded: Sequence[Event], chance: Chance
    ) -> Iterator[Event]:
        """`decide` for a move in a journal. Where the rules allow any order, it is the record's."""

    def reshuffle(self, state: StateT, chance: Chance) -> Iterator[Event]:
        """Shuffles all that nobody has seen, for a match that plays on from another."""

    @property
    def evolve(self) -> Mapping[type[Event], Callable[[StateT, Any], None]]:
        """What each kind of event does to a state, in place. Nothing else changes one."""

    def copy(self, state: StateT) -> StateT: ...

    def legal(self, state: StateT) -> Sequence[Command]:
        """The actor's commands, declining last. Any way of choosing from them ends the game."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """All that a seat can see now; an onlooker's seat is None."""

    @property
    def SECRET_EVENTS(self) -> frozenset[type[Event]]:
        """The only kinds of event that `as_seen` ever changes."""

    def as_seen(self, setup: SetupT_contra, event: Event, seat: int | None) -> Event:
        """An event without what the seat may not know."""

    def seals(self, setup: SetupT_contra, event: Event) -> bool:
        """Whether undo must stop here, because the event revealed something or ended a look."""

    def person(self, seat: int) -> int:
        """Who decides for a seat. Seats that play as a team share one number."""

    def imagine(
        self, setup: SetupT_contra, view: ViewT, history: Sequence[Event], random: Random
    ) -> StateT:
        """A random state that fits a seat's view and its version of the past events."""
