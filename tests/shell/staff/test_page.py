from datetime import datetime

import pygame
import pytest

from game import __version__
from game.shell.staff.entrance import LEAVE_SECONDS, LOCK_SECONDS
from game.shell.staff.long_hold import HOLD_SECONDS
from game.shell.staff.page import StaffPage
from game.shell.staff.pin_pad import PinPad
from game.shell.visitors.closed import Closed
from game.storage.tally import Tally
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, new_match

HOURS = '[hours]\nevery-day = "9:30am - 5pm"\n'


def hold_the_corner(game):
    game.finger.press((1880, 40))
    for beat in range(round(10 * HOLD_SECONDS) + 2):
        post(pygame.FINGERMOTION, touch_id=1, finger_id=0, x=0.98 + beat % 2 / 999, y=0.04)
        game.frame(0.1)
    game.finger.release((1880, 40))
    assert isinstance(game.top, PinPad)


def tap(game, *keys, device="finger"):
    for key in keys:
        game.rest()
        getattr(game, device).tap(key)
    game.frame()


def go_in(game):
    hold_the_corner(game)
    tap(game, *"0451")
    assert isinstance(game.top, StaffPage)


def fact(game, name):
    return "".join(game.piece(("fact", name)).place.look.lines)


def test_it_shows_the_clock_todays_hours_the_version_and_the_files_path(museum):
    game = museum(HOURS + '2026-01-05 = "10h00-16h00"')
    go_in(game)
    game.now = datetime(2026, 1, 5, 12, 34, 56)
    game.frame()
    clock, doors = game.piece("clock").place.look, game.piece("doors").place.look
    assert (clock.time, clock.date) == ("12:34:56", "Monday 5 January 2026")
    assert doors.headline == "Open until 16:00" and "10:00-16:00" in doors.text
    assert fact(game, "Version").startswith(__version__)
    assert fact(game, "Operator's file") == str(game.file)


@pytest.mark.parametrize("device", ["finger", "mouse", "keys", "pad"])
def test_a_slip_in_the_pin_is_erased_and_exit_asks_first(museum, device):
    game = museum()
    hold_the_corner(game)
    tap(game, *"049", "backspace", *"51", "exit", "cancel", device=device)
    assert isinstance(game.top, StaffPage) and not game.stage.wants_to_quit
    tap(game, "exit", "exit", device=device)
    assert game.stage.wants_to_quit


def test_staff_close_it_over_a_game_and_open_it_again_after_hours(museum):
    game = museum(HOURS)
    scene = game.start(new_match(PURRFECT, ["", "bot:easy"], 1))
    go_in(game)
    tap(game, "close")
    assert game.top is scene
    go_in(game)
    tap(game, "switch", "close")
    assert isinstance(game.top, Closed) and "Tuesday at 09:30" in game.top.text
    game.now = datetime(2026, 1, 6, 19)
    go_in(game)
    tap(game, "switch", "close")
    assert game.stage.go.demo
    game.now = datetime(2026, 1, 7)
    game.frame()
    assert isinstance(game.top, Closed)


def test_a_page_that_is_left_open_locks_and_then_goes(museum):
    game = museum()
    go_in(game)
    page = game.top
    tap(game, "exit")
    game.frame(LOCK_SECONDS + 1)
    tap(game, "exit")
    assert isinstance(game.top, PinPad)
    tap(game, *"0451")
    assert game.top is page and not page.locked
    game.frame(LOCK_SECONDS + 1)
    tap(game, "switch", *"1111")
    assert game.stage.go.demo
    go_in(game)
    game.frame(LEAVE_SECONDS + 1)
    assert game.stage.go.demo


def test_a_bad_edit_keeps_the_last_good_file_and_shows_until_it_is_mended(museum):
    game = museum(HOURS)
    game.file.write_text("pin = 0451")
    game.wait(5)
    go_in(game)
    assert "use quotes" in game.piece("fault").place.look.text
    assert "09:30-17:00" in game.piece("doors").place.look.text
    game.file.write_text('[hours]\nmonday = "closed"')
    game.wait(5)
    game.now = game.now.replace(second=1)
    game.frame()
    assert not game.has("fault") and "Closed until" in game.piece("doors").place.look.headline


def test_the_plot_has_a_bar_for_each_of_the_last_weeks_days(museum):
    game = museum()
    add = game.stage.go.counter.plays.add
    add(datetime(2026, 1, 5).date(), NIGHT, Tally(7, (60, 90, 600)))
    add(datetime(2025, 12, 9).date(), NIGHT, Tally(3))
    add(datetime(2025, 12, 8).date(), NIGHT, Tally(500))
    go_in(game)
    chart = game.piece(("chart", NIGHT)).place.look
    assert (chart.begun, chart.finished) == ((3, *[0] * 26, 7), (*[0] * 27, 3))
    assert (chart.begun_in_all, chart.median, chart.top) == ("10 begun", "Median 1 min 30 s", 8)
    assert not any(game.piece(("chart", PURRFECT)).place.look.begun)
