"""Tells which of our kinds a file is, by what it holds."""

from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path

from game.content.map_folder import is_json_map
from game.core.rules import BadFile
from game.core.wording import encoding_of
from game.files import pictures
from game.files.disk import KB, read_start
from game.files.toml import read_toml
from game.games.purrfect.content.decks import DECK_KEYS
from game.storage.journal import SUFFIX
from game.storage.kiosk_config import KIOSK_KEYS
from game.storage.settings import SETTINGS_KEYS


class FileKind(StrEnum):
    JOURNAL = "match"
    MAP = "map"
    DECK = "deck"
    SETTINGS = "settings"
    KIOSK = "kiosk"


_KEYS = {FileKind.DECK: DECK_KEYS, FileKind.SETTINGS: SETTINGS_KEYS, FileKind.KIOSK: KIOSK_KEYS}


def kind_of(path: Path) -> FileKind:
    """Raises `BadFile`. A TOML file goes with the kind that has most of its keys, or near ones."""
    data, suffix = read_start(path, 16 * KB), path.suffix.lower()
    text = data.decode(encoding_of(data), "replace").lstrip("\ufeff \t\r\n")
    if suffix in (".tmx", ".tmj") or text.startswith("<") or is_json_map(text):
        return FileKind.MAP
    if suffix in pictures.SUFFIXES + pictures.OTHER_SUFFIXES:
        raise BadFile(path, "", "this is a picture; to play on it, add it to a Tiled map")
    if suffix == SUFFIX or text.startswith("{"):
        return FileKind.JOURNAL
    keys = [key[:100] for key in read_toml(path).values][:50]

    def fit(kind: FileKind) -> float:
        near = sum(bool(get_close_matches(key, _KEYS[kind], 1, 0.75)) for key in keys)
        return near + sum(key in _KEYS[kind] for key in keys) + 0.5 * (kind in path.stem.lower())

    best = max(_KEYS, key=fit)
    if not fit(best):
        raise BadFile(path, "", "this is no match, deck, map, settings or kiosk file")
    return best
