"""Seeded random matches of every game on the list, and of the tests' own."""

from random import Random

import pytest

from game.games import GAMES
from scripts.matches import NIGHT, PURRFECT, new_match
from tests import pebbles

EVERY_GAME = GAMES | {pebbles.GAME.name: pebbles.GAME}
SETUPS = [
    *((name, {"seats": n}) for name, game in EVERY_GAME.items() for n in game.rules.seats),
    *((PURRFECT, {"seats": seats, "hands": "secret"}) for seats in (2, 3, 4, 5)),
    (PURRFECT, {"seats": 3, "kind": True, "target": 5, "head_start": [2, 0, 0], "first": "random"}),
    (NIGHT, {"seats": 2, "face_up": 4, "exact_shelf": True}),
    (NIGHT, {"seats": 3, "short": True}),
]
every_setup = pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)


def moments(name, options, games=4):
    """A match before each of its random moves."""
    for seed in range(games):
        match, random = new_match(name, seed=seed, **options), Random(seed)
        while not match.over:
            yield match
            match.play(random.choice(match.legal()))
        yield match
