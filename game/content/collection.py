"""A family's own decks and boards, in their data folder."""

import filecmp
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game.content.map_plan import Plans
from game.content.maps import read_map
from game.content.own_folder import folder_of
from game.core.errors import BadFile
from game.files.disk import is_inside, numbered, reason, replace_file

MOST_LISTED = 50


def own_tomls(folder: Path) -> list[Path]:
    return _listed(folder, ".toml")


def own_boards(folder: Path) -> list[Path]:
    return _listed(folder, ".tmx")


def add_toml(path: Path, folder: Path, named: Sequence[Path] = ()) -> Path:
    """Copies it in with the files that it names, never over another. Raises `BadFile`."""
    if named:
        if is_inside(path, folder):
            return path
        return _add_with_files(path, named, folder, lambda home: f"{home.name}.toml")
    names = numbered(folder / f"{path.stem}.toml")
    copy = next(name for name in names if not os.path.exists(name) or _same(path, name))
    _copy(path, copy)
    return copy


def add_board(path: Path, folder: Path, plans: Plans) -> Path:
    """Checks a map and copies it in with the files that it names. Raises `BadFile`."""
    return _add_with_files(path, read_map(path, plans).files, folder, lambda _: f"{path.stem}.tmx")


def _add_with_files(
    path: Path, named: Iterable[Path], folder: Path, name_in: Callable[[Path], str]
) -> Path:
    """Into a folder of its own. A copy that lacks some files is made whole, not made again."""
    source = folder_of(path)
    others = [file for file in named if file not in (path, source / path.name)]

    def copies(home: Path) -> dict[Path, Path]:
        # It comes last, so that it is never listed without its files.
        return {f: home / f.relative_to(source) for f in others} | {path: home / name_in(home)}

    def suits(home: Path) -> bool:
        there = (pair for pair in copies(home).items() if os.path.exists(pair[1]))
        return not os.path.isfile(home) and all(_same(*pair) for pair in there)

    home = next(filter(suits, numbered(folder / (path.stem.replace(".", "-") or "own"))))
    for file, copy in copies(home).items():
        _copy(file, copy)
    return home / name_in(home)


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
