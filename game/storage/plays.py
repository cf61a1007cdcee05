"""A kiosk's counts for each day and game, in a file for each month so that writing stays cheap."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.files.disk import set_aside
from game.paths import UserFolders
from game.storage.old_plays import read_old_plays
from game.storage.plays_csv import PlaysCsv, rows_of
from game.storage.records import Records
from game.storage.tally import ANY_GAME, Tally, total

_MONTH = re.compile("[0-9]{4}-[0-9]{2}")

# A spreadsheet would take a name that begins with a sign for a formula.
GameName = Annotated[str, Meta(pattern=r"^\w", max_length=100)]


class Month(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[2]
    days: dict[date, dict[GameName, Tally]]


class Plays:
    """Nothing here raises. What the disk refuses is held, and written by a later `catch_up`."""

    def __init__(self, folders: UserFolders) -> None:
        self._folders = folders
        self._months = Records(folders.plays, Month, _MONTH)
        self._rows: dict[str, tuple[Month, bytes]] = {}
        self.csv = PlaysCsv(folders.plays_csv, self._all_rows())
        self._carry_over(folders.old_plays)
        self.csv.keep(self._all_rows())

    @property
    def failing(self) -> bool:
        """Whether some counts are only in memory."""
        return self._months.failing

    def on(self, day: date) -> Mapping[str, Tally]:
        """By game."""
        month = self._months.get(_month_of(day))
        return month.days.get(day, {}) if month else {}

    def add(self, day: date, game: str, more: Tally) -> None:
        self._months.latest(_month_of(day))
        self._put(_month_of(day), game, {day: total([self.on(day).get(game, Tally()), more])})
        self.csv.keep(self._all_rows())

    def catch_up(self) -> None:
        self._months.catch_up()
        self.csv.keep(self._all_rows())

    def files_set_aside(self) -> list[Path]:
        """From the data folder. They are named until somebody takes them away."""
        data, months = self._folders.data, self._folders.plays
        with suppress(OSError):
            found = [*data.glob("plays-damaged*"), *months.glob("*-damaged*")]
            return sorted(path.relative_to(data) for path in found)
        return []

    def _put(self, key: str, game: str, tallies: Mapping[date, Tally]) -> None:
        days = dict(self._months[key].days) if key in self._months else {}
        for day, tally in tallies.items():
            # Sorted, or the file would tell which game was played first.
            days[day] = dict(sorted({**days.get(day, {}), game: tally}.items()))
        self._months.put(key, Month(2, dict(sorted(days.items()))))

    def _carry_over(self, old: Path) -> None:
        """Its counts have a place of their own, so doing this twice adds nothing. The file stays,
        for a kiosk that goes back to the release that wrote it."""
        if not os.path.lexists(old):
            return
        counts, whole = read_old_plays(old)
        new = [day for day in counts if counts[day] > self.on(day).get(ANY_GAME, Tally()).begun]
        for key, days in groupby(sorted(new), _month_of):
            self._put(key, ANY_GAME, {day: Tally(counts[day]) for day in days})
        if not whole and not self.failing:
            set_aside(old)

    def _all_rows(self) -> bytes:
        for key, month in self._months.items():
            if key not in self._rows or self._rows[key][0] is not month:
                self._rows[key] = month, rows_of(month.days)
        return b"".join(self._rows[key][1] for key in sorted(self._rows))


def _month_of(day: date) -> str:
    return day.isoformat()[:7]
