from itertools import product
from random import Random
from typing import get_args

import pytest

from game.core.visits import LONG, Difficulty, Visit
from game.games import GAMES
from game.shell.visitors.terms import party_sizes, visitors_match
from game.storage.kiosk_config import KioskConfig
from scripts.matches import NIGHT, PURRFECT
from scripts.visits import measure


@pytest.mark.parametrize(("name", "most"), [(PURRFECT, 5), (NIGHT, 3)])
def test_every_length_and_difficulty_is_a_game_of_its_own_for_every_party(name, most):
    assert list(party_sizes(GAMES, name)) == list(range(1, most + 1))
    visits = list(product(GAMES[name].visit_lengths, get_args(Difficulty)))
    for people in party_sizes(GAMES, name):
        terms = set()
        for visit in visits:
            config = KioskConfig((name,), visits={name: Visit(*visit)})
            match = visitors_match(GAMES, config, name, people, Random(1))
            robots = [seat.bot is not None for seat in match.seats]
            assert robots == [False] * people + [True] * (people < most)
            terms.add(repr((match.seats, match.setup)))
            if name == NIGHT:
                assert set(match.setup.positions()) - set(match.setup.face_up_positions())
        # Difficulty is mostly the robot's, and five people have none.
        assert len(terms) == (len(visits) if people < 5 else 6)


@pytest.mark.parametrize("name", GAMES)
def test_a_lone_child_wins_a_first_visit_and_seldom_a_hard_one(name):
    first = GAMES[name].visit_lengths[0]
    easy, hard = measure(name, Visit(first), 1, 80), measure(name, Visit(first, "hard"), 1, 40)
    assert easy.wins > 0.75 and easy.keepsakes > 0.95
    assert hard.wins < 0.45
    assert measure(name, Visit(LONG), 1, 10).moves > 1.4 * easy.moves
