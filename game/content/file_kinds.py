"""Tells which of our kinds a file is, by what it holds."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from difflib import get_close_matches
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.content.map_folder import is_json_map
from game.core.errors import BadFile
from game.core.wording import either
from game.files import pictures
from game.files.disk import KB, read_start
from game.files.toml import read_toml
from game.storage.journal import SUFFIX
from game.storage.kiosk_config import KIOSK_KEYS, VISIT_KEYS
from game.storage.settings import SETTINGS_KEYS


class FileKind(StrEnum):
    JOURNAL = "match"
    MAP = "map"
    SETTINGS = "settings"
    KIOSK = "kiosk"


class OwnFile(NamedTuple):
    """A kind of TOML file that players write for one game. `kind` is its option's name too."""

    game: str
    kind: str
    keys: Collection[str]
    # All raise `BadFile`.
    read: Callable[[Path], object]
    describe: Callable[[Path], str]
    # Checks a file too, and gives the other files that it names.
    files: Callable[[Path], Sequence[Path]]


def kind_of(path: Path, own_files: Iterable[OwnFile]) -> FileKind | OwnFile:
    """Raises `BadFile`. A TOML file goes with the kind that has most of its keys, or near ones."""
    data, suffix = read_start(path, 16 * KB), path.suffix.lower()
    text = data.decode(json.detect_encoding(data), "replace").lstrip()
    if suffix in (".tmx", ".tmj") or text.startswith("<") or is_json_map(text):
        return FileKind.MAP
    if suffix in pictures.SUFFIXES + pictures.OTHER_SUFFIXES:
        raise BadFile(
            path,
            "",
            "this is a picture; to play on it, add it to a Tiled map, or name it in a deck",
        )
    if suffix == SUFFIX or text.startswith("{"):
        return FileKind.JOURNAL
    values = read_toml(path).values

    def fit(keys: Collection[str], table: Iterable[str] = values) -> int:
        written = [key[:100].lower() for key in islice(table, 50)]
        near = sum(bool(get_close_matches(key, keys, 1, 0.75)) for key in written)
        return near + sum(key in keys for key in written)

    def named(kind: str) -> float:
        return 0.5 * (kind in path.stem.lower())

    own = list(own_files)
    fits: dict[FileKind | OwnFile, float] = {
        each: fit(each.keys) + named(each.kind) for each in own
    }
    # Settings come first and so win a tie, as over a key that a kiosk has too.
    fits[FileKind.SETTINGS] = fit(SETTINGS_KEYS) + named(FileKind.SETTINGS)
    tables = [value for value in islice(values.values(), 50) if isinstance(value, dict)]
    visits = sum(fit(VISIT_KEYS, table) for table in tables)
    fits[FileKind.KIOSK] = fit(KIOSK_KEYS) + visits + named(FileKind.KIOSK)
    if not any(fits.values()):
        kinds = either(["match", *(each.kind for each in own), "map", "settings", "kiosk"])
        raise BadFile(path, "", f"this is no {kinds} file")
    return max(fits, key=fits.__getitem__)
