"""Where the window was left. It is kept apart from the settings, which may travel."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import tomli_w
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.errors import BadFile
from game.files.disk import replace_file
from game.files.toml import read_toml

_Pixels = Annotated[int, Meta(ge=-100_000, le=100_000)]


class Placement(Struct, frozen=True):
    left: _Pixels
    top: _Pixels
    width: _Pixels
    height: _Pixels


def read_placement(path: Path) -> Placement | None:
    try:
        return read_toml(path).read(Placement)
    except BadFile:
        return None


def write_placement(path: Path, placement: Placement) -> None:
    with suppress(OSError):
        replace_file(path, tomli_w.dumps(asdict(placement)).encode())
