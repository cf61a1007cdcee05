"""Commands go into the rules, and events come out. Every event says who sees what of it."""

import re
from abc import abstractmethod
from collections.abc import Container
from typing import Generic, Self, TypeVar

from msgspec import Struct

PieceT = TypeVar("PieceT")
# The seats whose hidden things a viewer may see.
Privy = Container[int]


def tag_of(class_name: str) -> str:
    """`TakeCard` is `take-card` in a journal."""
    return re.sub("(?<=.)(?=[A-Z])", "-", class_name).lower()


class Command(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True, gc=False):
    """One small decision by the seat whose turn it is to decide."""


class Event(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True, gc=False):
    """One thing that happened. At most one piece moves in an event."""

    @abstractmethod
    def as_seen(self, privy: Privy) -> Self:
        """The event without what the viewer may not know."""
        raise NotImplementedError(f"{type(self).__name__} does not say who sees it")


class Public(Event, frozen=True):
    """Everyone sees all of it."""

    def as_seen(self, privy: Privy) -> Self:
        return self


class ChanceEvent(Event, frozen=True):
    """An event that records one answer of `Chance`, so that a replay need not ask again."""

    @property
    @abstractmethod
    def outcome(self) -> object:
        raise NotImplementedError


class Shuffle(ChanceEvent, Generic[PieceT], frozen=True):
    """Nobody sees the order."""

    order: tuple[PieceT, ...]

    @property
    def outcome(self) -> object:
        return self.order

    def as_seen(self, privy: Privy) -> Self:
        return type(self)(())


class SeatPicked(ChanceEvent, Public, frozen=True):
    seat: int

    @property
    def outcome(self) -> object:
        return self.seat
