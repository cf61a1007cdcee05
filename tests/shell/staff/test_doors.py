from datetime import date, datetime

import pytest

from game.shell.staff.doors import Doors
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import Period

DAY = (Period(9 * 60, 12 * 60), Period(14 * 60, 17 * 60))
# Fridays go on until two at night, and Wednesday the 7th is closed.
CONFIG = KioskConfig(
    ("any",),
    hours=(DAY, DAY, DAY, DAY, (Period(9 * 60, 26 * 60),), DAY, DAY),
    dates={date(2026, 1, 7): ()},
)


def at(day, hour):
    return datetime(2026, 1, day, hour)


@pytest.mark.parametrize(
    ("chosen", "is_open", "until"),
    [
        (at(5, 10), False, at(6, 9)),  # not again after lunch
        (at(6, 10), False, at(8, 9)),
        (at(9, 20), False, at(10, 9)),  # not again at midnight
        (at(10, 1), False, at(10, 9)),
        (at(5, 8), True, at(5, 12)),  # the hours take over, and close it as usual
        (at(5, 19), True, at(6, 0)),
        (at(7, 10), True, at(8, 0)),
    ],
    ids=str,
)
def test_a_choice_by_staff_lasts_as_long_as_the_page_says(chosen, is_open, until):
    now = chosen
    doors = Doors(lambda: CONFIG, lambda: now)
    assert doors.is_open != is_open
    doors.choose(is_open)
    assert doors.state == (is_open, True, until)
    while now < until:
        assert doors.is_open == is_open
        now += at(5, 1) - at(5, 0)
    assert doors.state[:2] == (not is_open, False)


def test_choosing_what_the_hours_say_takes_a_choice_back():
    doors = Doors(lambda: CONFIG, lambda: at(5, 10))
    doors.choose(False)
    doors.choose(True)
    assert doors.state == (True, False, at(5, 12))


def test_a_clock_that_is_put_back_revives_no_choice_and_prolongs_none():
    now = at(6, 10)
    doors = Doors(lambda: CONFIG, lambda: now)
    doors.choose(False)
    for moment in (at(5, 10), at(6, 10)):
        now = moment
        assert doors.is_open
