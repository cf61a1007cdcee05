"""The journal of a match in play: appended to at once, and synced off the frame's path.

A sync or backup tool may replace, roll back or delete the file at any moment, so every write
begins by looking at what is really there.
"""

import os
import sys
import threading
from contextlib import suppress
from io import FileIO
from pathlib import Path

from game.core.errors import BadFile
from game.files.disk import replace_file, stamp_of, unused
from game.storage import journal


class InUse(Exception):
    """Another copy of the game is playing this match."""


class JournalFile:
    """`failing` is true while the disk refuses. Nothing is lost: the next write catches up."""

    def __init__(self, path: Path, whole: bytes, rulebooks: journal.Rulebooks) -> None:
        """Raises `InUse`."""
        self.path, self._rulebooks = path, rulebooks
        self.failing = self.in_play = True
        self._wanted = whole
        # What the file held after our last write, and its size and time then.
        self._written = b""
        self._stamp: tuple[int, ...] = ()
        self._file: _LockedFile | None = None
        try:
            self._lock()
            found = _as_we_write_it(path, rulebooks)
            if found and found != whole and found.startswith(whole):
                self._unlock()
                raise InUse  # someone has played on since we read it
        except OSError:
            return
        self.keep(whole)

    def keep(self, whole: bytes) -> None:
        """Makes the file hold this journal."""
        self._wanted = whole
        try:
            self._write()
        except (OSError, InUse):
            self.failing = True
        else:
            self.failing = False

    def mend(self) -> None:
        """Cheap while all is well."""
        if self.failing or stamp_of(self.path) != self._stamp:
            self.keep(self._wanted)
        if not self.in_play:
            self._unlock()

    def close(self) -> None:
        """After this it is mended only while `failing`."""
        if self.in_play:
            self.in_play = False
            self.mend()

    def _unlock(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()

    def _write(self) -> None:
        file = self._file_at_path()
        file.seek(0)
        present = file.read(journal.MAX_BYTES + 1) or b""
        found = present if self._is_ours(present) else _as_we_write_it(self.path, self._rulebooks)
        if found is None or not self._is_ours(found):
            # Moves made elsewhere become a match of their own, and anything else a backup.
            aside = self.path if found else self.path.with_suffix(".bak")
            replace_file(unused(aside), present)
            self._written = present  # so that another try makes no second copy
        if found is None or not (present.startswith(found) and self._wanted.startswith(found)):
            self._unlock()  # Windows replaces no open file
            replace_file(self.path, self._wanted)
            file, present, found = self._file_at_path(), self._wanted, self._wanted
        if len(present) > len(found):
            file.truncate(len(found))  # a torn line
        rest = self._wanted[len(found) :]
        while rest:
            rest = rest[file.write(rest) or 0 :]
        file.sync_soon()
        self._written, self._stamp = self._wanted, stamp_of(self.path)

    def _is_ours(self, data: bytes) -> bool:
        return self._wanted.startswith(data) or self._written.startswith(data)

    def _file_at_path(self) -> "_LockedFile":
        with suppress(OSError):
            if self._file and os.path.samestat(os.fstat(self._file.fileno()), self.path.stat()):
                return self._file
        try:
            return self._lock()
        except (InUse, PermissionError) as refusal:
            if isinstance(refusal, PermissionError) and not self._written:
                raise
            # What took our file's place is read-only, or another copy got to it first.
            return self._lock(unused(self.path))

    def _lock(self, path: Path | None = None) -> "_LockedFile":
        path = path or self.path
        self._unlock()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file, self.path = _locked(path), path
        return self._file


def _as_we_write_it(path: Path, rulebooks: journal.Rulebooks) -> bytes | None:
    """A journal's whole lines, whatever an editor has done to them; None if it is no journal."""
    try:
        header, lines = journal.read_journal(path, rulebooks)
        return journal.encode([header, *(line for _, line in lines)])
    except BadFile:
        return None


class _LockedFile(FileIO):
    _unsynced: threading.Event | None = None

    def sync_soon(self) -> None:
        if self._unsynced is None:
            handle, self._unsynced = os.dup(self.fileno()), threading.Event()
            threading.Thread(target=self._sync, args=(handle, self._unsynced), daemon=True).start()
        self._unsynced.set()

    def close(self) -> None:
        if not self.closed:
            with suppress(OSError):
                _set_lock(self, False)
        with suppress(OSError):
            super().close()
        if self._unsynced:
            self._unsynced.set()

    def _sync(self, handle: int, unsynced: threading.Event) -> None:
        playing = True
        while playing:
            unsynced.wait()
            unsynced.clear()
            playing = not self.closed
            with suppress(OSError):
                os.fsync(handle)
        os.close(handle)


def is_in_use(path: Path) -> bool:
    try:
        _locked(path, "r").close()
    except InUse:
        return True
    except OSError:
        pass
    return False


def _locked(path: Path, mode: str = "a+") -> _LockedFile:
    file = _LockedFile(path, mode)
    try:
        _set_lock(file, True)
    except (BlockingIOError, PermissionError):
        file.close()
        raise InUse from None
    except OSError:
        pass  # Some network drives cannot lock.
    return file


def _set_lock(file: FileIO, locked: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        # Windows bars even reading a locked byte, so this one lies far past the end.
        file.seek(1 << 30)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)
