"""The staff's page in words: the doors, the machine and what is wrong."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from game import __version__
from game.core.errors import BadFile, harmless
from game.shell.staff.desk import Desk
from game.shell.staff.doors import State
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import ALL_DAY
from game.storage.plays import Plays
from game.text.dates import whole_date
from game.text.words import Words

_MOST_FILES_NAMED = 3


class Fact(NamedTuple):
    name: str
    text: str
    is_trouble: bool = False


def how_long(words: Words, state: State, now: datetime) -> str:
    until, is_open = state.until, state.is_open
    if until is None:
        return words("staff.open" if is_open else "staff.closed")
    at = f"{until:%H:%M}"
    if until.date() == now.date():
        return words("staff.open-until" if is_open else "staff.closed-until", time=at)
    if (until.date(), until.time()) == (now.date() + timedelta(days=1), time()):
        return words("staff.open-until-midnight" if is_open else "staff.closed-until-midnight")
    return words(
        "staff.open-until-day" if is_open else "staff.closed-until-day",
        date=whole_date(words, until.date()),
        time=at,
    )


def why(words: Words, state: State, config: KioskConfig, today: date) -> str:
    periods = config.hours_on(today)
    if not periods or periods == ALL_DAY:
        hours: str = words("staff.hours-all-day" if periods else "staff.hours-none")
    else:
        hours = words("staff.hours", hours=words.listed(map(str, periods)))
    if not state.by_staff:
        return words.paragraph(hours, words("staff.by-the-hours"))
    chosen = words("staff.opened-by-staff" if state.is_open else "staff.closed-by-staff")
    return words.paragraph(hours, chosen)


def fault_in(fault: BadFile) -> str:
    """Without the file's path, which the page gives anyway."""
    return harmless(": ".join(filter(None, (fault.place, fault.cause))))


def facts(words: Words, desk: Desk, uptime: float, last_error: str | None) -> Iterator[Fact]:
    path, (hours, minutes) = desk.file.path, divmod(int(uptime) // 60, 60)
    file = str(path) if path else words("staff.no-file")
    yield Fact(words("staff.file"), file, desk.file.fault is not None)
    yield from _facts_of(words, desk.counter.plays)
    yield Fact(words("staff.last-error"), last_error or words("kiosk.no-error"), bool(last_error))
    running = words(
        "staff.running", version=__version__, days=hours // 24, hours=hours % 24, minutes=minutes
    )
    yield Fact(words("staff.version"), running)


def _facts_of(words: Words, plays: Plays) -> Iterator[Fact]:
    yield Fact(words("staff.csv"), str(plays.csv.path))
    if plays.failing:
        yield Fact(words("staff.not-saved"), words("staff.disk-refuses"), True)
    elif plays.csv.refusal:
        behind = words("staff.csv-refused", cause=plays.csv.refusal)
        yield Fact(words("staff.not-saved"), behind, True)
    if files := plays.files_set_aside():
        names = words.listed(map(str, files[:_MOST_FILES_NAMED]))
        yield Fact(words("staff.set-aside"), words("staff.damaged", len(files), files=names), True)
