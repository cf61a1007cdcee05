"""A lesson of Night Sight is a short night for the team that sat down."""

import pytest
from msgspec.structs import replace

from game.content.maps import builtin_board
from game.core.seats import Seat
from game.games.night.content.lesson import lesson
from game.games.night.content.maps import MAPS
from game.games.night.scene.ladder import LADDER, rung_of
from scripts.matches import NIGHT, new_match

TEAM = (Seat("Ann", "fox"), Seat(bot="easy"), Seat("Bo", "bear"))


def begin(**options):
    terms = lesson(TEAM, options)
    return new_match(NIGHT, terms.seats, 1, **terms.options)


def test_a_lesson_keeps_the_team_its_heroes_and_its_street_but_no_timer():
    street = replace(builtin_board(MAPS, "street"), name="our street")
    match = begin(board=street, heroes=[2, 0, 1], look_seconds=15)
    assert (match.seats, match.board, match.setup.stores()) == (TEAM, street, (2, 0, 1))
    assert match.setup.short and not match.setup.look_seconds


@pytest.mark.parametrize("shelves", [3, 9])
@pytest.mark.parametrize("rung", LADDER)
def test_a_lesson_stands_on_the_chosen_step_of_the_ladder(rung, shelves):
    face_up = rung.face_up_among(shelves)
    match = begin(short=shelves == 3, face_up=face_up, exact_shelf=rung.exact_shelf)
    assert LADDER[rung_of(match.setup)] == rung


@pytest.mark.parametrize("shelves", [3, 9])
def test_a_lesson_always_hides_a_shelf(shelves):
    assert len(begin(short=shelves == 3, face_up=shelves).setup.face_up_positions()) == 2
