"""A game's `evolve`, put together from one small function for each kind of event."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, get_type_hints

from game.core.rules import Event

StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event)


class Changes(Generic[StateT]):
    """A table, because a `match` statement tries its cases one by one for every event."""

    def __init__(self) -> None:
        self.by_event: dict[type[Event], Callable[[StateT, Any], None]] = {}

    def on(self, change: Callable[[StateT, EventT], None]) -> Callable[[StateT, EventT], None]:
        """Enters a function for the type of its parameter `event`."""
        self.by_event[get_type_hints(change)["event"]] = change
        return change
