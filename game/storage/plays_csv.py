"""A kiosk's counts as a table for a spreadsheet. It is a copy, and is never read for its counts."""

import csv
import os
from collections.abc import Mapping
from datetime import date
from io import StringIO
from pathlib import Path

from game.files.disk import reason, replace_file, set_aside, stamp_of
from game.storage.tally import ANY_GAME, Tally

HEADER = b"date,game,begun,finished,median_seconds\r\n"


def rows_of(days: Mapping[date, Mapping[str, Tally]]) -> bytes:
    """Whole numbers only, since a spreadsheet's decimal mark depends on its language."""
    text = StringIO()
    csv.writer(text).writerows(
        (day, game, tally.begun, None if game == ANY_GAME else tally.finished, tally.median_seconds)
        for day in sorted(days)
        for game, tally in sorted(days[day].items())
    )
    return text.getvalue().encode()


class PlaysCsv:
    """A file that holds anything but what was last written there is set aside, not replaced."""

    def __init__(self, path: Path, rows: bytes) -> None:
        """`rows` are those that an earlier run should have left."""
        self.path = path
        # Why the file is behind the counts, if it is.
        self.refusal = ""
        self._written = HEADER + rows
        self._stamp: tuple[int, ...] | None = None

    def keep(self, rows: bytes) -> None:
        """Raises nothing, and writes nothing while the file is right."""
        wanted = HEADER + rows
        if not rows or (wanted, stamp_of(self.path)) == (self._written, self._stamp):
            return
        try:
            self._write(wanted)
        except OSError as error:
            self.refusal, self._stamp = reason(error), None
        else:
            self.refusal, self._written, self._stamp = "", wanted, stamp_of(self.path)

    def _write(self, wanted: bytes) -> None:
        if self._holds(wanted):
            return
        if os.path.lexists(self.path) and not self._holds(self._written):
            set_aside(self.path)
            if os.path.lexists(self.path):
                raise OSError("it was edited, and cannot be renamed")
        replace_file(self.path, wanted)

    def _holds(self, data: bytes) -> bool:
        path = self.path
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
