"""The games, by name."""

from typing import Any, NamedTuple

from game.rules.base import BadSetup, Rules
from game.rules.night import rules as night_rules
from game.rules.night import setup as night_setup
from game.rules.purrfect import rules as purrfect_rules
from game.rules.purrfect import setup as purrfect_setup
from game.rules.text import did_you_mean

PURRFECT, NIGHT = "purrfect-pick", "night-sight"


class Game(NamedTuple):
    rules: Rules[Any, Any, Any]
    setup: type[Any]
    seats: range


GAMES = {
    PURRFECT: Game(purrfect_rules, purrfect_setup.Setup, purrfect_setup.SEATS),
    NIGHT: Game(night_rules, night_setup.Setup, night_setup.SEATS),
}


def game_named(name: str) -> Game:
    if not isinstance(name, str):
        raise BadSetup(f"a game is named by a string, {' or '.join(map(repr, GAMES))}")
    if name not in GAMES:
        hint = did_you_mean(name, GAMES) or f"; use {' or '.join(GAMES)}"
        raise BadSetup(f"there is no game {name[:40]!r}{hint}")
    return GAMES[name]
