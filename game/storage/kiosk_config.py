"""The file in which an operator sets up a kiosk."""

import re
from collections.abc import Collection, Mapping
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated, Protocol

from msgspec import Meta, Struct, field

from game.core.visits import LONG, Visit
from game.core.wording import either
from game.files.toml import Table, read_toml
from game.storage.opening_days import DAYS, names_days
from game.storage.opening_hours import ALWAYS_OPEN, MINUTES_A_DAY, Dates, Period, Week, read_hours
from game.text.languages import SHIPPED, best_match
from game.text.words import NameSet

_PIN = re.compile(r"[0-9]{4,8}")
_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?)\s*%")


class _Visited(Protocol):
    @property
    def visit_lengths(self) -> tuple[str, ...]: ...


# By name.
KioskGames = Mapping[str, _Visited]


class KioskConfig(Struct, frozen=True, rename="kebab"):
    """After `idle_seconds` a game asks "still there?", and `countdown_seconds` later it ends.

    `hours` holds each day's open periods, Monday first, on the machine's own clock, and
    `dates` those of the days that differ. A period that passes midnight belongs to the day on
    which it opens, and runs to its end even if the next day is closed.
    """

    games: tuple[str, ...]
    idle_seconds: Annotated[float, Meta(ge=1, le=3600)] = 45.0
    countdown_seconds: Annotated[float, Meta(ge=1, le=600)] = 15.0
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    silent_demo: bool = False
    names: NameSet = "plain"
    pin: str | None = None
    languages: tuple[str, ...] = ("en",)
    long_game: bool = True
    real_masks: bool = False
    # By game, for those that the file names.
    visits: dict[str, Visit] = field(default_factory=dict)
    hours: Week = ALWAYS_OPEN
    dates: Dates = field(default_factory=dict)

    def visit(self, name: str, games: KioskGames) -> Visit:
        return self.visits.get(name) or Visit(games[name].visit_lengths[0])

    def hours_on(self, day: date) -> tuple[Period, ...]:
        return self.dates.get(day, self.hours[day.weekday()])

    def is_open(self, now: datetime) -> bool:
        minute = now.hour * 60 + now.minute
        return any(
            period.opens <= minute + days_ago * MINUTES_A_DAY < period.closes
            for days_ago in (0, 1)
            for period in self.hours_on(now.date() - timedelta(days_ago))
        )

    def next_opening(self, now: datetime) -> datetime | None:
        """When the next open period starts, or None if none ever does."""
        # Each date can put off the week's own next opening by a week at most.
        ahead = range(len(DAYS) * (len(self.dates) + 1) + 1)
        for day in sorted({*self.dates, *(now.date() + timedelta(days) for days in ahead)}):
            for opens in sorted(period.opens for period in self.hours_on(day)):
                start = datetime.combine(day, time(*divmod(opens, 60)), now.tzinfo)
                if start > now:
                    return start
        return None


# A file also has a table for each game, with the `VISIT_KEYS`.
KIOSK_KEYS = tuple(
    key for key in KioskConfig.__struct_encode_fields__ if key not in ("visits", "dates")
)
VISIT_KEYS = Visit.__struct_encode_fields__


def read_kiosk_config(
    path: Path | None, games: KioskGames, languages: Collection[str] = SHIPPED
) -> KioskConfig:
    """What the file sets, with defaults for the rest; or `BadFile`. No path gives the defaults."""
    if path is None:
        return KioskConfig(tuple(games))
    return kiosk_config_of(read_toml(path), games, languages)


def kiosk_config_of(
    file: Table, games: KioskGames, languages: Collection[str] = SHIPPED
) -> KioskConfig:
    """Raises `BadFile`."""
    _check_places(file, games)
    file.allow((*KIOSK_KEYS, *games))
    named = dict.fromkeys(file.words("games") if "games" in file else games)
    if not named:
        raise file.fault("games", f"name at least one of {', '.join(games)}")
    usual = KioskConfig(tuple(games))
    hours, dates = read_hours(file.table("hours"))
    return file.without(games).read(
        KioskConfig,
        games=tuple(file.choice("games", name, games) for name in named),
        pin=_pin(file),
        visits={name: _visit(file, name, games[name]) for name in games if name in file},
        hours=hours,
        dates=dates,
        volume=_volume(file) if "volume" in file else usual.volume,
        languages=_languages(file, languages) if "languages" in file else usual.languages,
    )


def _check_places(file: Table, games: Collection[str]) -> None:
    """A line that is added at the end of a file falls under its last heading."""
    headings = either(f"[{name}]" for name in games)
    tables = {name: file.table(name) for name in ("hours", *games)}
    for name, table in {"": file, **tables}.items():
        for key in table.values:
            if name and key in KIOSK_KEYS:
                raise table.fault(key, "move this key up, above the first heading in [brackets]")
            if name not in games and key in VISIT_KEYS:
                raise table.fault(key, f"move this key under the heading {headings}")
            if name != "hours" and names_days(table.spellings[key]):
                raise table.fault(table.spellings[key], "move this key under the heading [hours]")


def _visit(file: Table, name: str, game: _Visited) -> Visit:
    table, lengths = file.table(name), game.visit_lengths
    length = table.word("length") if "length" in table else lengths[0]
    if length == LONG and "long-game" in file and not file.get("long-game", bool):
        cause = "long-game = false hides this length; choose another, or remove that line"
        raise table.fault("length", cause)
    return table.read(Visit, length=table.choice("length", length, lengths))


def _volume(file: Table) -> float:
    written = file.values["volume"]
    if isinstance(written, str) and (percent := _PERCENTAGE.fullmatch(written.strip())):
        written = round(float(percent[1].replace(",", ".")) / 100, 4)
    # A bare 5 may be out of 10 or out of 100, so it is not guessed at.
    if isinstance(written, bool) or not isinstance(written, int | float) or not 0 <= written <= 1:
        cause = 'this must be a number from 0 to 1, or a percentage in quotes, like "60%"'
        raise file.fault("volume", cause)
    return float(written)


def _languages(file: Table, known: Collection[str]) -> tuple[str, ...]:
    """A region is dropped, so "fr-CA" is French."""
    tags = re.findall(r"[^\s,;/]+", " ".join(file.get("languages", tuple[str, ...])).lower())
    if not tags:
        raise file.fault("languages", f"name at least one of {', '.join(known)}")
    codes = dict.fromkeys(best_match([tag], known) or tag for tag in tags)
    return tuple(file.choice("languages", code, known) for code in codes)


def _pin(file: Table) -> str | None:
    written = file.values.get("pin", "")
    if isinstance(written, int) and 0 <= written < 10**8:
        written = str(written)
    pin = written.strip() if isinstance(written, str) else "?"
    if pin and not _PIN.fullmatch(pin):
        raise file.fault("pin", 'this must be 4 to 8 digits in quotes, like "0246"')
    return pin or None
