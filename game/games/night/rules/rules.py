"""Night Sight as `game.rules.base.Rules` asks for it."""

from typing import Any

from game.games.night.rules.changes import changes
from game.games.night.rules.choices import legal
from game.games.night.rules.commands import AnyCommand
from game.games.night.rules.events import AnyEvent
from game.games.night.rules.moves import deal, decide, reshuffle, retrace
from game.games.night.rules.secrets import SECRET_EVENTS, as_seen, imagine, seals, view
from game.games.night.rules.state import copy, start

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
