"""The folder of journals."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.files.disk import numbered
from game.storage.journal import SUFFIX, has_ended

FINISHED_KEPT = 100


class Entry(NamedTuple):
    path: Path
    changed: float
    size: int
    finished: bool


def new_journal(folder: Path, game: str) -> Path:
    """Claims a name, so that another copy of the game cannot pick the same."""
    usual = folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}{SUFFIX}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for path in numbered(usual):
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
    return usual


def entries(folder: Path) -> list[Entry]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                if path.is_file() and (status := path.stat()).st_size:
                    found.append(Entry(path, status.st_mtime, status.st_size, has_ended(path)))
    return sorted(found, key=lambda entry: (entry.changed, entry.path), reverse=True)


def prune(folder: Path) -> None:
    """Only finished matches are ever deleted unasked, and only the oldest."""
    for entry in [entry for entry in entries(folder) if entry.finished][FINISHED_KEPT:]:
        with suppress(OSError):
            entry.path.unlink()
