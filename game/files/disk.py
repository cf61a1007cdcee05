"""Bounded reads, and writes that never leave half a file."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import count
from pathlib import Path

from game.core.errors import BadFile

KB = 1024


def read_start(path: Path, size: int) -> bytes:
    """The first `size` bytes of an ordinary file."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadFile(path, "", "this is a folder or a device, not a file")
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise BadFile(path, "", "there is no such file") from None
    except (OSError, ValueError) as error:
        raise BadFile(path, "", f"it cannot be read: {reason(error)}") from None


def read_bytes(path: Path, limit: int) -> bytes:
    data = read_start(path, limit + 1)
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def check_size(path: Path, limit: int) -> None:
    """Refuses what `read_bytes` would, but reads nothing."""
    read_start(path, 0)
    with suppress(OSError):
        if path.stat().st_size > limit:
            raise _too_large(path, limit)


def _too_large(path: Path, limit: int) -> BadFile:
    return BadFile(path, "", f"it is larger than the limit of {in_units(limit)}")


def in_units(size: int) -> str:
    return f"{size // KB} KB" if size < KB * KB else f"{size // (KB * KB)} MB"


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), path)


def decode_text(data: bytes, path: Path, may_be_cut: bool = False) -> str:
    """UTF-8 or UTF-16, with or without a mark, as a string whose lines end in a line feed.

    If it `may_be_cut`, its last line may end in the middle of a letter.
    """
    try:
        return TextIOWrapper(BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        unread = error.object[error.start :]
        before = decode_text(data[: -len(unread)], path)
        if may_be_cut and b"\n" not in unread:
            return before
        cause = "this is not UTF-8 or UTF-16 text; open it in an editor and save it as UTF-8"
        raise BadFile(path, f"line {before.count(chr(10)) + 1}", cause) from None


def reason(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` stays in `folder` once links and `..` are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return False


def stamp_of(path: Path) -> tuple[int, ...]:
    """It differs after any change, and is empty where there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def numbered(path: Path) -> Iterator[Path]:
    """`deck.toml`, then `deck-2.toml`, `deck-3.toml` and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    """The first of `numbered` that names nothing yet."""
    return next(name for name in numbered(path) if not os.path.lexists(name))


def set_aside(damaged: Path) -> None:
    with suppress(OSError):
        damaged.rename(unused(damaged.with_stem(f"{damaged.stem}-damaged")))


def replace_file(path: Path, data: bytes) -> None:
    """Leaves the old contents or the new, whatever goes wrong. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not tempfile's: where Windows denies writes, it tries other names almost for ever.
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError:
        with suppress(OSError):
            os.unlink(draft)
        raise
