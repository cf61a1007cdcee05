"""`plays.toml`, in which the first release kept the number of games begun on each day."""

from datetime import date
from pathlib import Path

import msgspec

from game.core.errors import BadFile
from game.files.disk import read_text
from game.files.toml import MAX_BYTES, parse_toml
from game.storage.tally import Count


def read_old_plays(path: Path) -> tuple[dict[date, int], bool]:
    """The counts, and whether they are all that it holds. A bad line costs only that line."""
    try:
        lines = read_text(path, MAX_BYTES).splitlines()
    except BadFile:
        return {}, False
    counts: dict[date, int] = {}
    whole = True
    for line in lines:
        try:
            found = msgspec.convert(parse_toml(line, path).values, dict[date, Count])
        except (BadFile, msgspec.ValidationError):
            whole = False
        else:
            whole &= counts.keys().isdisjoint(found)
            counts = found | counts
    return counts, whole
