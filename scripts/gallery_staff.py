"""The page for a kiosk's staff, on a good day and on a bad one: a part of the gallery's tour."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from game.core.errors import BadFile
from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.shell.staff.page import StaffPage
from game.storage.crashes import write_crash_log
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import Period
from game.storage.tally import ANY_GAME, Tally, total
from scripts.driver import Driver

LONG_PATH = Path(
    r"C:\Users\Discovery Gallery Kiosk 3\OneDrive - Museum of Childhood and Natural History"
    r"\Exhibitions\Permanent galleries\Second floor\Interactives {2026}\Paws & Masks\kiosk.toml"
)
_NOW = datetime(2026, 9, 30, 11, 42, 7)
_CONFIG = KioskConfig(tuple(GAMES), hours=((), *((Period(570, 750), Period(810, 1020)),) * 6))


def tour(game: Driver) -> Iterator[str]:
    stage, random = game.stage, Random(1)
    kiosk = Kiosk(stage, _CONFIG, lambda: _NOW, random)
    plays, page = kiosk.counter.plays, StaffPage(stage, kiosk)
    stage.stack.push(page)
    yield "staff-first-day"
    for day in (_NOW.date() - timedelta(days=ago) for ago in range(24)):
        for name in GAMES if day.weekday() else ():
            begun = random.randint(8, 24) * (2 if day.weekday() > 4 else 1)
            ends = (Tally.finished_in(random.uniform(150, 600)) for _ in range(begun * 2 // 5))
            plays.add(day, name, total([Tally(begun), *ends]))
    kiosk.file.path = Path("/home/kiosk/.config/paws-and-masks/kiosk.toml")
    page.refresh()
    yield "staff"
    game.visit("exit")
    yield "staff-exit"
    game.visit("cancel", "switch")
    for ago in range(24, 28):
        plays.add(_NOW.date() - timedelta(days=ago), ANY_GAME, Tally(ago))
    plays.csv.path.write_text("edited")
    plays.catch_up()
    write_crash_log(stage.folders.logs, ZeroDivisionError("division by zero"), "")
    cause = "'9:30 til late' is not a span of hours; write hours in quotes, like \"09:30-17:00\""
    kiosk.file.path, kiosk.file.fault = LONG_PATH, BadFile(LONG_PATH, "hours, tuesday", cause)
    page.put_away()
    stage.stack.push(page := StaffPage(stage, kiosk))
    yield "staff-troubles"
    page.set_locked(True)
    yield "staff-locked"
