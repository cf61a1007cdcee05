"""The table catching up with the rules: a move shown as a run of moments."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Event
from game.core.rules import ViewT

LONGEST_MOVE_SECONDS, _MOST_MOMENTS = 15.0, 150
_KEPT, _GLIMPSES, _GLIMPSE_SECONDS = 6, 30, 0.12


class Moment(Struct, Generic[ViewT], frozen=True):
    """A view, held for `seconds` if another follows. `flourish` asks the layout for a pose."""

    view: ViewT
    event: Event | None = None
    seconds: float = 0.0
    flourish: str = ""
    sound: str = ""
    # How many things the flourish is about.
    count: int = 0


def abridged(moments: list[Moment[ViewT]]) -> list[Moment[ViewT]]:
    """A player's own deck can make one move very long. Its middle is then only glimpsed."""
    seconds = sum(moment.seconds for moment in moments)
    if seconds <= LONGEST_MOVE_SECONDS and len(moments) <= _MOST_MOMENTS:
        return moments
    middle = moments[_KEPT:-_KEPT]
    glimpses = middle[:: math.ceil(len(middle) / _GLIMPSES) or 1]
    quick = [replace(moment, seconds=_GLIMPSE_SECONDS) for moment in glimpses]
    return [*moments[:_KEPT], *quick, *moments[-_KEPT:]]


class Moments(Generic[ViewT]):
    def __init__(self, first: Moment[ViewT], shown: Callable[[Moment[ViewT]], None]) -> None:
        self.now = first
        self._coming: deque[Moment[ViewT]] = deque()
        self._wait = 0.0
        self._shown = shown

    @property
    def caught_up(self) -> bool:
        return not self._coming

    def play(self, moments: Iterable[Moment[ViewT]]) -> None:
        """Shows the first of these at once, skipping any that were still to come."""
        self._coming.clear()
        self.queue(moments)
        self._wait = 0.0
        self.step(0.0)

    def queue(self, moments: Iterable[Moment[ViewT]]) -> None:
        self._coming.extend(abridged(list(moments)))

    def step(self, seconds: float) -> None:
        self._wait -= seconds
        while self._coming and self._wait <= 0:
            self.now = self._coming.popleft()
            self._wait = self.now.seconds
            self._shown(self.now)

    def hurry(self) -> None:
        if self._coming:
            self.jump(self._coming[-1].view)

    def jump(self, view: ViewT) -> None:
        self._coming.clear()
        self.now = Moment(view)
        self._shown(self.now)
