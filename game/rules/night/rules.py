"""Night Sight as `game.rules.base.Rules` asks for it."""

from typing import Any

from game.rules.night.changes import changes
from game.rules.night.choices import legal
from game.rules.night.commands import AnyCommand
from game.rules.night.events import AnyEvent
from game.rules.night.moves import deal, decide, reshuffle, retrace
from game.rules.night.secrets import SECRET_EVENTS, as_seen, imagine, seals, view
from game.rules.night.state import copy, start

__all__ = [
    "COMMANDS",
    "EVENTS",
    "SECRET_EVENTS",
    "as_seen",
    "copy",
    "deal",
    "decide",
    "evolve",
    "imagine",
    "legal",
    "person",
    "reshuffle",
    "retrace",
    "seals",
    "start",
    "view",
]

COMMANDS: Any = AnyCommand
EVENTS: Any = AnyEvent
evolve = changes.by_event


def person(seat: int) -> int:
    """The team decides as one."""
    return 0
