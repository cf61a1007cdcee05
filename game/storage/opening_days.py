"""The days or dates that one key of a kiosk's opening hours names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from game.core.wording import did_you_mean

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MAX_DATES = 2000
TOO_MANY_DATES = f"the hours can name at most {MAX_DATES} dates, counting every day of a range"

# A day of every week, by its name, or one date.
Day = str | date

_GROUPS = {"weekday": DAYS[:5], "weekend": DAYS[5:], "everyday": DAYS, "daily": DAYS}
_NAME = re.compile(
    r"\b([0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|week[ -]?(?:day|end)s?|every[ -]*day|daily"
    r"|(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|mo|tu|we|th|fr|sa|su)\b"
)
_DASH = re.compile(r"[\u2010-\u2015\u2212_]|\.\.")
_TO = ("-", "to", "through", "thru", "until", "till")
_AND = ("", ",", ";", "&", "+", "and", ", and")
_DATE_ADVICE = 'write a date as year-month-day, like 2026-12-25 or "2026-12-24 to 2026-12-26"'
_DAY_ADVICE = 'write days like monday, tuesday-friday, "sat, sun", weekend or every-day'


def days_named(key: str) -> frozenset[Day]:
    """Raises `ValueError` with advice."""
    text = _DASH.sub("-", " ".join(key.lower().split()).strip("_ ")).removeprefix("from ")
    parts = _NAME.split(text)
    names, gaps = parts[1::2], [_joining_word(gap) for gap in parts[::2]]
    dated = bool(re.search(r"\d", text))
    # Between two dates a slash may be a list or, as in ISO 8601, a range.
    lists = _AND if dated else (*_AND, "/")
    if not names or gaps[0] or gaps[-1] or any(name[0].isdigit() != dated for name in names):
        raise _unreadable(parts, dated)
    spans: list[list[str]] = []
    for gap, name in zip(gaps, names, strict=False):
        if gap in lists:
            spans.append([name])
        elif gap in _TO and len(spans[-1]) == 1:
            spans[-1].append(name)
        else:
            raise _unreadable(parts, dated)
    days: set[Day] = set()
    for span in spans:
        for day in _dates(span) if dated else _days_of_the_week(span):
            days.add(day)
            if len(days) > MAX_DATES:
                raise ValueError(TOO_MANY_DATES)
    return frozenset(days)


def names_days(key: str) -> bool:
    with suppress(ValueError):
        return bool(days_named(key))
    return False


def is_a_group(key: str) -> bool:
    """Whether it is one word for several days, such as `weekend`."""
    return bool(_group(key.lower()))


def _group(name: str) -> tuple[str, ...]:
    return _GROUPS.get(re.sub(r"[\W_]", "", name).removesuffix("s"), ())


def _joining_word(gap: str) -> str:
    return gap.strip(" .-") or ("-" if "-" in gap else "")


def _days_of_the_week(span: list[str]) -> tuple[str, ...]:
    if any(map(_group, span)):
        if len(span) > 1:
            raise ValueError(f"a range runs from one day to another; {_DAY_ADVICE}")
        return _group(span[0])
    first, last = ([day[:2] for day in DAYS].index(name[:2]) for name in (span[0], span[-1]))
    if len(span) > 1 and first == last:
        raise ValueError(f"this may be one day or the whole week; write {DAYS[first]} or every-day")
    return (DAYS * 2)[first : first + (last - first) % len(DAYS) + 1]


def _dates(span: list[str]) -> Iterator[date]:
    first, last = _date(span[0]), _date(span[-1])
    if last < first:
        raise ValueError("this range ends before it starts; check the years and their order")
    return (first + timedelta(ahead) for ahead in range((last - first).days + 1))


def _date(name: str) -> date:
    try:
        return date(*map(int, re.split("[-/.]", name)))
    except ValueError:
        raise ValueError(f"there is no such date as {name}; {_DATE_ADVICE}") from None


def _unreadable(parts: list[str], dated: bool) -> ValueError:
    if dated:
        return ValueError(f"it is not clear which date this is; {_DATE_ADVICE}")
    known = (*DAYS, "weekdays", "weekend", "every-day")
    word = max(re.split(r"\W", " ".join(parts[::2])), key=len)
    guess = did_you_mean(word, known) or f"; {_DAY_ADVICE}"
    return ValueError(f"it is not clear which days these are{guess}")
