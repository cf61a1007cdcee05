"""A kiosk's opening hours, on a clock of twelve hours or of twenty-four."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from game.core.errors import BadFile
from game.files.fields import plain_word
from game.files.toml import Table
from game.storage.opening_days import DAYS, MAX_DATES, TOO_MANY_DATES, Day, days_named, is_a_group

MINUTES_A_DAY = 24 * 60
MAX_PERIODS = 12
MAX_KEYS = 500

_NOON = MINUTES_A_DAY // 2
# No museum opens before six, so a plain "2:00-5:00" is in the afternoon.
_EARLIEST = 6 * 60
_TIME = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?\s*(?:([ap])\.?\s?m\.?)?")
_TIME_WITH_H = re.compile(r"([0-9]{1,2})(?:\s*h\s*([0-5][0-9])?|[:.]([0-5][0-9])\s*h)")
_NAMED_TIMES = {"noon": "12pm", "12 noon": "12pm", "midday": "12pm", "midnight": "12am"}
_UNTIL = re.compile(r"[-\u2010-\u2015\u2212\u00e0]|to|until")
_AND = re.compile(r"[,;&]|\band\b", re.I)
_ALL_DAY_WORDS = ("all-day", "24-hours", "24h")
_ADVICE = 'write hours in quotes, like "09:30-17:00" or "9:30am - 5pm", or "closed"'


class Period(Struct, frozen=True):
    """Minutes after the midnight that starts its day. It may close after the next midnight."""

    opens: int
    closes: int

    def __str__(self) -> str:
        closes = self.closes - MINUTES_A_DAY if self.closes > MINUTES_A_DAY else self.closes
        return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (self.opens, closes))


Week = tuple[tuple[Period, ...], ...]
Dates = dict[date, tuple[Period, ...]]
ALL_DAY = (Period(0, MINUTES_A_DAY),)
ALWAYS_OPEN: Week = (ALL_DAY,) * len(DAYS)


class _Time(NamedTuple):
    """`written` is its minute on a 24-hour clock. One that is not `certain` may be twelve hours
    off: it has no am, pm or h, no leading zero, and no hour past 12."""

    written: int
    certain: bool
    has_am_or_pm: bool = False

    @property
    def readings(self) -> tuple[int, ...]:
        morning = self.written % _NOON
        return (self.written,) if self.certain else (morning, morning + _NOON)


class _Line(NamedTuple):
    """One key of the table, as it is spelt there, with its hours."""

    key: str
    days: frozenset[Day]
    periods: tuple[Period, ...]


def read_hours(hours: Table) -> tuple[Week, Dates]:
    """A day of the week that no key names is closed, unless all that are named are closed.

    The dates are in order, and have no bearing on the week.
    """
    lines: dict[Day, list[_Line]] = defaultdict(list)
    for line in _lines(hours):
        for day in line.days:
            lines[day].append(line)
    week = {day: _narrowest(hours, day, lines[day]) for day in DAYS if day in lines}
    has_hours = any(line.periods for day in week for line in lines[day])
    dates = sorted(day for day in lines if isinstance(day, date))
    return (
        tuple(week.get(day, () if has_hours else ALL_DAY) for day in DAYS),
        {day: _narrowest(hours, day, lines[day]) for day in dates},
    )


def hours_in_words(periods: tuple[Period, ...]) -> str:
    """One day's hours as `check` prints them, and as the file may write them."""
    return "all day" if periods == ALL_DAY else ", ".join(map(str, periods)) or "closed"


def doubts(days: Iterable[tuple[Period, ...]]) -> Iterator[str]:
    """For spans such as "09:00-05:00", which are read as written but may not be meant so."""
    for period in dict.fromkeys(period for day in days for period in day):
        if period.closes > MINUTES_A_DAY + 3 * 60 and period.closes - period.opens > 14 * 60:
            yield f"{period} runs through the night; if it ends in the afternoon, add pm"


def _lines(hours: Table) -> Iterator[_Line]:
    if len(hours.values) > MAX_KEYS:
        raise hours.fault("", f"there can be at most {MAX_KEYS} keys here")
    dates = 0
    for key, spelling in hours.spellings.items():
        try:
            line = _Line(spelling, days_named(spelling), _periods(hours, key))
        except ValueError as error:
            raise hours.fault(spelling, str(error)) from None
        dates += sum(isinstance(day, date) for day in line.days)
        if dates > MAX_DATES:
            raise hours.fault(spelling, TOO_MANY_DATES)
        yield line


def _narrowest(hours: Table, day: Day, lines: list[_Line]) -> tuple[Period, ...]:
    """A key wins over any that names all its days and more. Where two only overlap, days that are
    spelt out win over `weekdays` and `weekend`."""
    spans = {line.days for line in lines}
    inner = [line for line in lines if not any(span < line.days for span in spans)]
    first, *others = [line for line in inner if not is_a_group(line.key)] or inner
    for other in (*others, *(line for line in inner if line.days == first.days)):
        if set(other.periods) != set(first.periods):
            both = f"{first.key[:100]!r} and {other.key[:100]!r}"
            raise hours.fault("", f"{both} give different hours for {day}; name it in only one")
    return first.periods


def _periods(hours: Table, key: str) -> tuple[Period, ...]:
    """Raises `ValueError` with advice."""
    try:
        texts = hours.get(key, tuple[str, ...])
    except BadFile:
        raise ValueError(_ADVICE) from None
    plain = (unicodedata.normalize("NFKC", text).strip().removesuffix(".") for text in texts)
    parts = [part for text in plain for part in _AND.split(text)]
    parts = [part for part in parts if plain_word(part) != "closed"]
    if len(parts) > MAX_PERIODS:
        raise ValueError(f"a day has at most {MAX_PERIODS} open periods")
    if len(parts) == 1 and plain_word(parts[0]) in _ALL_DAY_WORDS:
        return ALL_DAY
    periods: list[Period] = []
    for part in parts:
        start, end, *more = (*map(_time, _UNTIL.split(part.lower())), None)
        if not (start and end and len(more) == 1 and start.written < MINUTES_A_DAY):
            raise ValueError(f"{part.strip()[:40]!r} is not a span of hours; {_ADVICE}")
        periods.append(_period(start, end, periods[-1] if periods else None))
    return tuple(periods)


def _time(text: str) -> _Time | None:
    if found := _TIME_WITH_H.fullmatch(text.strip()):
        minute = int(found[1]) * 60 + int(found[2] or found[3] or 0)
        return _Time(minute, True) if minute <= MINUTES_A_DAY else None
    found = _TIME.fullmatch(_NAMED_TIMES.get(text.strip(), text.strip()))
    if not found:
        return None
    hour, half = int(found[1]), found[3]
    minute = hour * 60 + int(found[2] or 0)
    if minute > MINUTES_A_DAY or (half == "a" and hour > 12) or (half == "p" and not 0 < hour < 24):
        return None
    if half:
        return _Time(minute % _NOON + _NOON * (half == "p"), True, True)
    return _Time(minute, hour > 12 or found[1].startswith("0"))


def _period(start: _Time, end: _Time, earlier: Period | None) -> Period:
    def length(opens: int, closes: int) -> int:
        return (closes - opens) % MINUTES_A_DAY or MINUTES_A_DAY

    opens = start.written
    if end.has_am_or_pm:
        opens = min(start.readings, key=lambda opens: length(opens, end.written))
    elif not (start.certain or end.certain) and opens < _NOON:
        too_early = opens < _EARLIEST and end.written < _NOON
        follows_on = earlier and opens < earlier.opens and earlier.closes <= _NOON + 60
        opens += _NOON if too_early or follows_on else 0
    # After "18:00", "2:00" is on the same clock.
    same_clock = start.written >= _NOON + 60 and not start.has_am_or_pm
    endings = (end.written,) if same_clock else end.readings
    return Period(opens, opens + min(length(opens, closes) for closes in endings))
