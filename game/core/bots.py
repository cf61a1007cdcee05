"""All that a bot is told."""

from typing import Any

from msgspec import Struct

from game.core.rules import Command, Event


class Situation(Struct, frozen=True):
    """`whim` seeds the bot's own chance; it is the same all match long."""

    game: str
    setup: Any
    view: Any
    history: tuple[Event, ...]
    legal: tuple[Command, ...]
    levels: tuple[str | None, ...]
    whim: int

    @property
    def level(self) -> str | None:
        return self.levels[self.view.seat]  # type: ignore[no-any-return]
