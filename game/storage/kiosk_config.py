"""The file in which an operator sets up a kiosk."""

import re
from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.core.visits import Visit
from game.files.toml import Table, read_toml
from game.storage.opening_hours import ALWAYS_OPEN, DAYS, MINUTES_A_DAY, Period, Week, read_week
from game.text.words import NameSet

_PIN = re.compile(r"[0-9]{4,8}")


class KioskConfig(Struct, frozen=True, rename="kebab"):
    """After `idle_seconds` a game asks "still there?", and `countdown_seconds` later it ends.

    `hours` holds each day's open periods, Monday first, on the machine's own clock.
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

    def hours_on(self, day: date) -> tuple[Period, ...]:
        return self.hours[day.weekday()]

    def is_open(self, now: datetime) -> bool:
        minute = now.hour * 60 + now.minute
        return any(
            period.opens <= minute + days_ago * MINUTES_A_DAY < period.closes
            for days_ago in (0, 1)
            for period in self.hours[now.weekday() - days_ago]
        )

    def next_opening(self, now: datetime) -> datetime | None:
        """When the next open period starts, or None if the kiosk is closed all week."""
        midnight = datetime.combine(now.date(), time(), now.tzinfo)
        starts = (
            midnight + timedelta(days=ahead, minutes=period.opens)
            for ahead in range(len(DAYS) + 1)
            for period in self.hours[(now.weekday() + ahead) % len(DAYS)]
        )
        return min((start for start in starts if start > now), default=None)


KIOSK_KEYS = KioskConfig.__struct_encode_fields__


def read_kiosk_config(path: Path | None, games: Collection[str]) -> KioskConfig:
    """What the file sets, with defaults for the rest; or `BadFile`. No path gives the defaults."""
    if path is None:
        return KioskConfig(tuple(games))
    file = read_toml(path)
    named = dict.fromkeys(file.words("games") if "games" in file else games)
    if not named:
        raise file.fault("games", f"name at least one of {', '.join(games)}")
    shown = tuple(file.choice("games", name, games) for name in named)
    return file.read(KioskConfig, games=shown, pin=_pin(file), hours=read_week(file.table("hours")))


def _pin(file: Table) -> str | None:
    written = file.values.get("pin", "")
    if isinstance(written, int) and 0 <= written < 10**8:
        written = str(written)
    pin = written.strip() if isinstance(written, str) else "?"
    if pin and not _PIN.fullmatch(pin):
        raise file.fault("pin", 'this must be 4 to 8 digits in quotes, like "0246"')
    return pin or None
