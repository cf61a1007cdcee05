"""Purrfect Pick as `game.rules.base.Rules` asks for it."""

from typing import Any

from game.games.purrfect.rules.changes import changes
from game.games.purrfect.rules.choices import legal
from game.games.purrfect.rules.commands import AnyCommand
from game.games.purrfect.rules.events import AnyEvent
from game.games.purrfect.rules.flow import deal, shuffle_decks
from game.games.purrfect.rules.imagining import imagine
from game.games.purrfect.rules.moves import decide, retrace
from game.games.purrfect.rules.secrets import SECRET_EVENTS, as_seen, seals, view
from game.games.purrfect.rules.state import copy, start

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
