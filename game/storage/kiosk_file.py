"""The operator's file, followed as it is edited under a running kiosk."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadFile
from game.files.disk import decode_text, read_bytes, replace_file
from game.files.toml import MAX_BYTES, Table, parse_toml
from game.paths import UserFolders
from game.storage.kiosk_config import KioskConfig, KioskGames, kiosk_config_of, read_kiosk_config
from game.storage.records import key_for
from game.text.languages import languages


class KioskFile:
    """`config` is the last good one, and `fault` says why the file is no longer that one.

    A copy of the last good one is kept in `data`, so that a restart does not lose it.
    With no copy, a file that is bad to begin with raises `BadFile`. No path gives the defaults.
    """

    def __init__(self, path: Path | None, games: KioskGames, data: Path | None = None) -> None:
        # Not resolved, so that a link may be pointed at another file.
        self.path = None if path is None else path.absolute()
        self.config = KioskConfig(tuple(games))
        self.fault: BadFile | None = None
        self._games, self._own_languages = games, data and UserFolders(data).languages
        self._copy = data and self.path and data / f"kiosk-{key_for(bytes(self.path))}.toml"
        # The contents, or why there were none. Bytes, since two edits can share a size and a time.
        self._seen: bytes | str = b""
        self._is_judged = True
        if self.path is None:
            return
        if self._copy:
            with suppress(BadFile):
                self.config = read_kiosk_config(self._copy, games, languages(self._own_languages))
                self._seen = _contents(self.path)
                self._judge(self.path)
                return
        self._seen = read_bytes(self.path, MAX_BYTES)
        self.config = kiosk_config_of(
            _table(self._seen, self.path), games, languages(self._own_languages)
        )
        self._keep(self._seen)

    @staticmethod
    def standing_for(config: KioskConfig) -> "KioskFile":
        """No file, and so no edits."""
        file = KioskFile(None, {})
        file.config = config
        return file

    def reread(self) -> None:
        """Call it seconds apart: a file may be caught in mid-save, so it counts only once two
        calls in a row have found the same."""
        if self.path is None:
            return
        found = _contents(self.path)
        if found != self._seen:
            self._seen, self._is_judged = found, False
        elif not self._is_judged:
            self._judge(self.path)

    def _judge(self, path: Path) -> None:
        found, self._is_judged = self._seen, True
        try:
            if isinstance(found, str):
                raise BadFile(path, "", found)
            file = _table(found, path)
            config = kiosk_config_of(file, self._games, languages(self._own_languages))
            # A save to a full disk leaves an empty file for good.
            if not file.values and config != self.config:
                raise BadFile(path, "", "it is empty; save it again, with at least one key")
        except BadFile as error:
            self.fault = error
        else:
            self.config, self.fault = config, None
            self._keep(found)

    def _keep(self, good: bytes) -> None:
        if self._copy and _contents(self._copy) != good:
            with suppress(OSError):
                replace_file(self._copy, good)


def _contents(path: Path) -> bytes | str:
    try:
        return read_bytes(path, MAX_BYTES)
    except BadFile as error:
        return error.cause


def _table(data: bytes, path: Path) -> Table:
    return parse_toml(decode_text(data, path), path)
