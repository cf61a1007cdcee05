"""A game's `decide` and `evolve`, put together from one small function for each case.

These are tables because a `match` statement would try its cases one by one every time.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Generic, TypeVar, cast, get_type_hints

from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.events import Command, Event
from game.core.rules import StateT

CommandT = TypeVar("CommandT", bound=Command)
EventT = TypeVar("EventT", bound=Event)
PhaseT = TypeVar("PhaseT", bound=Hashable)

Change = Callable[[StateT, EventT], None]
Move = Callable[[StateT, CommandT, Chance], Iterator[Event]]


class Changes(Generic[StateT]):
    def __init__(self) -> None:
        self.by_event: dict[type[Event], Change[StateT, Event]] = {}

    def on(self, change: Change[StateT, EventT]) -> Change[StateT, EventT]:
        """Enters a function for the type of its parameter `event`."""
        self.by_event[get_type_hints(change)["event"]] = cast("Change[StateT, Event]", change)
        return change


class Moves(Generic[StateT, PhaseT]):
    def __init__(self, wrong_time: Mapping[PhaseT, str]) -> None:
        """`wrong_time` has each phase's refusal of a command that belongs to another."""
        self._wrong_time = wrong_time
        self._moves: dict[tuple[PhaseT, type[Command]], Move[StateT, Command]] = {}

    def during(self, *phases: PhaseT) -> Callable[[Move[StateT, CommandT]], Move[StateT, CommandT]]:
        """Enters a function for the type of its parameter `command`."""

        def enter(move: Move[StateT, CommandT]) -> Move[StateT, CommandT]:
            kind = get_type_hints(move)["command"]
            for phase in phases:
                self._moves[phase, kind] = cast("Move[StateT, Command]", move)
            return move

        return enter

    def find(self, phase: PhaseT, command: Command) -> Move[StateT, Command]:
        move = self._moves.get((phase, type(command)))
        if move is None:
            raise IllegalMove(self._wrong_time[phase])
        return move
