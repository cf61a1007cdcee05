"""The games, by name."""

from typing import Any, NamedTuple

from game.core.rules import BadSetup, Rules
from game.core.wording import did_you_mean
from game.games.night.rules import rules as night_rules
from game.games.night.rules import setup as night_setup
from game.games.purrfect.rules import rules as purrfect_rules
from game.games.purrfect.rules import setup as purrfect_setup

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
