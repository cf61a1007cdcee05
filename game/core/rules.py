"""What the rules of every game provide."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import UnionType
from typing import Generic, Protocol, TypeVar

from game.core.chance import Chance
from game.core.events import Command, Event, Privy


class Setup(Protocol):
    """What is agreed before a match. Shared code knows only this much of it."""

    @property
    def seats(self) -> int: ...


class State(Protocol):
    """Where every piece is. Shared code knows only this much of it."""

    @property
    def actor(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


class View(Protocol):
    """All that one seat can see. Shared code knows only this much of it."""

    @property
    def seat(self) -> int | None:
        """None for an onlooker."""


SetupT = TypeVar("SetupT", bound=Setup)
StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT", bound=View)
# For what only gives out setups and views, and so can stand for a match of any game.
SetupT_co = TypeVar("SetupT_co", bound=Setup, covariant=True)
ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)


def own_seat(setup: Setup, seat: int | None) -> Privy:
    return () if seat is None else (seat,)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[SetupT, StateT, ViewT]):
    """A game's rules, as plain functions.

    Those that give events are generators. They refuse before their first event, and the caller
    evolves each event before asking for the next, so they read the state as it goes.
    """

    # What a journal holds: the setup's record, and the unions of the commands and of the events.
    setup: type[SetupT]
    commands: UnionType
    events: UnionType
    seats: range
    # The players win or lose as one, and any of them may take back a move.
    team: bool = False

    # The unopened box. Raises `BadSetup`.
    start: Callable[[SetupT], StateT]
    deal: Callable[[StateT, Chance], Iterator[Event]]
    # The actor's commands, declining last. Any way of choosing from them ends the game.
    legal: Callable[[StateT], Sequence[Command]]
    # What follows from the actor's command. Raises `IllegalMove`.
    decide: Callable[[StateT, Command, Chance], Iterator[Event]]
    # In place of `decide` for a move in a journal, where its events may come in any order.
    retrace: Callable[[StateT, Command, Sequence[Event], Chance], Iterator[Event]] | None = None
    # Shuffles all that nobody has seen, for a match that plays on from another.
    reshuffle: Callable[[StateT, Chance], Iterator[Event]]
    # What each kind of event does to a state, in place. Nothing else changes one.
    evolve: Mapping[type[Event], Callable[[StateT, Event], None]]
    copy: Callable[[StateT], StateT]

    view: Callable[[StateT, int | None], ViewT]
    privy: Callable[[SetupT, int | None], Privy] = own_seat
    # Whether undo may pass an event: it showed nobody anything new, and ended no look.
    can_undo: Callable[[SetupT, Event], bool]
    # The setup under which a finished match is watched.
    unveiled: Callable[[SetupT], SetupT] | None = None

    @property
    def usual_seats(self) -> int:
        return min(self.seats, key=lambda count: abs(count - 2))


# Rules of any game, as shared code holds them.
AnyRules = Rules[Setup, State, View]
