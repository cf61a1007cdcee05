"""A family's own decks and boards, in their data folder."""

import filecmp
import os
from contextlib import suppress
from pathlib import Path

from game.content.map_plan import Plans
from game.content.maps import read_map
from game.core.errors import BadFile
from game.files.disk import numbered, reason, replace_file

MOST_LISTED = 50


def own_tomls(folder: Path) -> list[Path]:
    return _listed(folder, ".toml")


def own_boards(folder: Path) -> list[Path]:
    return _listed(folder, ".tmx")


def add_toml(path: Path, folder: Path) -> Path:
    """Copies it in, never over another. Raises `BadFile`."""
    names = numbered(folder / f"{path.stem}.toml")
    copy = next(name for name in names if not os.path.exists(name) or _same(path, name))
    _copy(path, copy)
    return copy


def add_board(path: Path, folder: Path, plans: Plans) -> Path:
    """Checks a map and copies it in with the files that it names. Raises `BadFile`."""
    source = path.absolute().parent
    files = {file: file.relative_to(source) for file in read_map(path, plans).files}
    files[path] = Path(f"{path.stem}.tmx")
    home = next(
        home
        for home in numbered(folder / (path.stem.replace(".", "-") or "board"))
        if not os.path.exists(home) or all(_same(file, home / name) for file, name in files.items())
    )
    for file, name in files.items():
        _copy(file, home / name)
    return home / files[path]


def _listed(folder: Path, suffix: str) -> list[Path]:
    with suppress(OSError):
        files = [*folder.glob("*"), *folder.glob("*/*")]
        return sorted(file for file in files if file.suffix.lower() == suffix)[:MOST_LISTED]
    return []


def _same(first: Path, second: Path) -> bool:
    return os.path.isfile(second) and filecmp.cmp(first, second, shallow=False)


def _copy(source: Path, copy: Path) -> None:
    try:
        if not _same(source, copy):
            replace_file(copy, source.read_bytes())
    except OSError as error:
        raise BadFile(source, "", f"it cannot be copied to {copy}: {reason(error)}") from None
