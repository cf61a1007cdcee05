"""Where the window was left. It is kept apart from the settings, which may travel."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.core.rules import BadFile
from game.files.disk import replace_file
from game.files.toml import read_toml

_FARTHEST = 100_000


class Placement(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def read_placement(path: Path) -> Placement | None:
    try:
        file = read_toml(path)
        file.require(*Placement._fields)
        return Placement(*(file.whole(key, 0, -_FARTHEST, _FARTHEST) for key in Placement._fields))
    except BadFile:
        return None


def write_placement(path: Path, placement: Placement) -> None:
    with suppress(OSError):
        replace_file(path, tomli_w.dumps(placement._asdict()).encode())
