"""How many games a kiosk's visitors began on each day: a count, and nothing about them."""

from contextlib import suppress
from datetime import date
from pathlib import Path

import tomli_w

from game.core.errors import BadFile
from game.files.disk import replace_file, set_aside
from game.files.toml import read_toml

DAYS_KEPT = 400


def read_plays(path: Path) -> dict[str, int]:
    try:
        return {day: n for day, n in read_toml(path).values.items() if isinstance(n, int)}
    except BadFile:
        return {}


def count_play(path: Path, day: date) -> None:
    plays = read_plays(path)
    if not plays:
        set_aside(path)  # if there is a file, its counts can still be read by eye
    plays[day.isoformat()] = plays.get(day.isoformat(), 0) + 1
    with suppress(OSError):
        replace_file(path, tomli_w.dumps(dict(sorted(plays.items())[-DAYS_KEPT:])).encode())
