"""A seat's view, its past events and its legal commands in; one command out."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Command, Event
from game.core.rules import SetupT, ViewT


class Situation(Struct, Generic[SetupT, ViewT], frozen=True):
    """All that a bot is told. `whim` seeds its own chance, and is the same all match long."""

    seat: int
    setup: SetupT
    view: ViewT
    history: tuple[Event, ...]
    legal: tuple[Command, ...]
    levels: tuple[str | None, ...]
    whim: int

    @property
    def level(self) -> str | None:
        return self.levels[self.seat]


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[SetupT, ViewT]):
    # For every level but `random`, and only where there is a choice.
    think: Callable[[Situation[SetupT, ViewT], Random], Command]
    # The hard bot's thinking would cost the table a frame.
    hard_is_slow: bool = False
    # Whether a bot on a team leaves a decision to the people.
    defers: Callable[[ViewT], bool] | None = None

    def choose(self, situation: Situation[SetupT, ViewT]) -> Command:
        if len(situation.legal) == 1:
            return situation.legal[0]
        random = Random(f"{situation.whim}/{len(situation.history)}")
        if situation.level == "random":
            return random.choice(situation.legal)
        return self.think(situation, random)

    def choose_quickly(self, situation: Situation[SetupT, ViewT]) -> Command:
        """For when a slow bot gives no answer."""
        levels = tuple("medium" if level == "hard" else level for level in situation.levels)
        return self.choose(replace(situation, levels=levels))

    def is_slow(self, level: str | None) -> bool:
        return self.hard_is_slow and level == "hard"
