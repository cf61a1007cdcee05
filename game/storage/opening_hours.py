"""A kiosk's opening hours, on a clock of twelve hours or of twenty-four."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from game.core.errors import BadFile
from game.files.fields import plain_word
from game.files.toml import Table

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
EVERY_DAY = "every-day"
MINUTES_A_DAY = 24 * 60
MAX_PERIODS = 12

_NOON = MINUTES_A_DAY // 2
# No museum opens before six, so a plain "2:00-5:00" is in the afternoon.
_EARLIEST = 6 * 60
_TIME = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?\s*(?:([ap])\.?\s?m\.?)?")
_NAMED_TIMES = {"noon": "12pm", "12 noon": "12pm", "midday": "12pm", "midnight": "12am"}
_UNTIL = re.compile(r"[-\u2013\u2014]|to|until")
_ADVICE = 'write hours in quotes, like "09:30-17:00" or "9:30am - 5pm", or "closed"'


class Period(Struct, frozen=True):
    """Minutes after the midnight that starts its day. It may close after the next midnight."""

    opens: int
    closes: int

    def __str__(self) -> str:
        closes = self.closes - MINUTES_A_DAY if self.closes > MINUTES_A_DAY else self.closes
        return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (self.opens, closes))


Week = tuple[tuple[Period, ...], ...]
ALL_DAY = (Period(0, MINUTES_A_DAY),)
ALWAYS_OPEN: Week = (ALL_DAY,) * len(DAYS)


class _Time(NamedTuple):
    """`written` is its minute on a 24-hour clock. One that is not `certain` may be twelve hours
    off: it has no am or pm, no leading zero, and no hour past 12."""

    written: int
    certain: bool
    has_am_or_pm: bool = False

    @property
    def readings(self) -> tuple[int, ...]:
        morning = self.written % _NOON
        return (self.written,) if self.certain else (morning, morning + _NOON)


def read_week(hours: Table) -> Week:
    """A day that is not listed follows `every-day`. Without that it is closed, unless the file
    lists nothing but closed days."""
    hours.allow((EVERY_DAY, *DAYS))
    listed = {day: _periods(hours, day) for day in hours.values}
    usual = listed.get(EVERY_DAY, () if any(listed.values()) else ALL_DAY)
    return tuple(listed.get(day, usual) for day in DAYS)


def doubts(week: Week) -> Iterator[str]:
    """For spans such as "09:00-05:00", which are read as written but may not be meant so."""
    for period in dict.fromkeys(period for day in week for period in day):
        if period.closes > MINUTES_A_DAY + 3 * 60 and period.closes - period.opens > 14 * 60:
            yield f"{period} runs through the night; if it ends in the afternoon, add pm"


def _periods(hours: Table, day: str) -> tuple[Period, ...]:
    try:
        texts = hours.get(day, tuple[str, ...])
    except BadFile:
        raise hours.fault(day, _ADVICE) from None
    parts = [part for text in texts for part in re.split("[,;]", text)]
    parts = [part for part in parts if plain_word(part) != "closed"]
    if len(parts) > MAX_PERIODS:
        raise hours.fault(day, f"a day has at most {MAX_PERIODS} open periods")
    periods: list[Period] = []
    for part in parts:
        start, end, *more = (*map(_time, _UNTIL.split(part.lower())), None)
        if not (start and end and len(more) == 1 and start.written < MINUTES_A_DAY):
            raise hours.fault(day, f"{part.strip()[:40]!r} is not a span of hours; {_ADVICE}")
        periods.append(_period(start, end, periods[-1] if periods else None))
    return tuple(periods)


def _time(text: str) -> _Time | None:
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
