"""Where luck comes from: a seed while playing, the record while loading."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol, TypeVar

from game.core.events import ChanceEvent, Event

T = TypeVar("T")


class Chance(Protocol):
    """The only source of luck. Each answer goes into one `ChanceEvent`."""

    def shuffled(self, pieces: Sequence[T]) -> tuple[T, ...]: ...

    def pick(self, count: int) -> int:
        """A number from 0 up to, but not including, `count`."""


class SeededChance:
    """Each answer depends only on the seed and on how many were given before.

    So neither undoing nor reloading can roll again.
    """

    def __init__(self, seed: int, answers: int = 0) -> None:
        self._seed = seed
        self._answers = answers

    def shuffled(self, pieces: Sequence[T]) -> tuple[T, ...]:
        # Of all Random's methods, only random() is promised to outlive a Python version.
        roll = self._dice().random
        return tuple(sorted(pieces, key=lambda _: roll()))

    def pick(self, count: int) -> int:
        return int(self._dice().random() * count)

    def _dice(self) -> Random:
        self._answers += 1
        return Random(f"{self._seed}/{self._answers}")


class ImpossibleLuck(Exception):
    """A record holds an outcome that chance could not have given."""


class RecordedChance:
    """Gives back the outcomes in a move's events, having checked that each is possible."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._outcomes = (event.outcome for event in events if isinstance(event, ChanceEvent))

    def shuffled(self, pieces: Sequence[T]) -> tuple[T, ...]:
        order = next(self._outcomes, None)
        if not isinstance(order, tuple) or Counter(order) != Counter(pieces):
            raise ImpossibleLuck
        return order

    def pick(self, count: int) -> int:
        number = next(self._outcomes, None)
        if not isinstance(number, int) or not 0 <= number < count:
            raise ImpossibleLuck
        return number
