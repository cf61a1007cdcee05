"""Purrfect Pick as `game.rules.base.Rules` asks for it."""

from typing import Any

from game.rules.purrfect.changes import changes
from game.rules.purrfect.choices import legal
from game.rules.purrfect.commands import AnyCommand
from game.rules.purrfect.events import AnyEvent
from game.rules.purrfect.flow import deal, shuffle_decks
from game.rules.purrfect.imagining import imagine
from game.rules.purrfect.moves import decide, retrace
from game.rules.purrfect.secrets import SECRET_EVENTS, as_seen, seals, view
from game.rules.purrfect.state import copy, start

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
reshuffle = shuffle_decks


def person(seat: int) -> int:
    return seat
