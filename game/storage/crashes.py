"""Logs of unexpected exceptions."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.files.disk import unused

LOGS_KEPT = 20


def write_crash_log(folder: Path, error: BaseException, version: str) -> Path | None:
    """The log's path, or None if the disk refuses."""
    machine = f"{platform.platform()}, Python {platform.python_version()}"
    text = f"Paws & Masks {version} on {machine}\n\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = unused(folder / f"crash-{datetime.now():%Y-%m-%d-%H%M%S}.log")
        path.write_text(text, encoding="utf-8", errors="replace")
        for old in _logs(folder)[:-LOGS_KEPT]:
            old.unlink()
        return path
    return None


def last_error(folder: Path) -> str | None:
    """The newest log's name and last line."""
    with suppress(OSError, IndexError):
        newest = _logs(folder)[-1]
        last_line = newest.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-1]
        return f"{newest.name}: {last_line[:200]}"
    return None


def _logs(folder: Path) -> list[Path]:
    return sorted(folder.glob("crash-*.log"), key=lambda path: path.stat().st_mtime_ns)
