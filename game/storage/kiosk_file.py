"""The operator's file, followed as it is edited under a running kiosk."""

from pathlib import Path

from game.core.errors import BadFile
from game.files.disk import decode_text, read_bytes
from game.files.toml import MAX_BYTES, Table, parse_toml
from game.storage.kiosk_config import KioskConfig, KioskGames, kiosk_config_of


class KioskFile:
    """`config` is the last good one, and `fault` says why the file is no longer that one.

    Raises `BadFile` if it is not good to begin with. No path gives the defaults for ever.
    """

    def __init__(self, path: Path | None, games: KioskGames) -> None:
        # Not resolved, so that a link may be pointed at another file.
        self.path = None if path is None else path.absolute()
        self.config = KioskConfig(tuple(games))
        self.fault: BadFile | None = None
        self._games = games
        # The contents, or why there were none. Bytes, since two edits can share a size and a time.
        self._seen: bytes | str = b""
        self._is_judged = True
        if self.path is not None:
            self._seen = read_bytes(self.path, MAX_BYTES)
            self.config = kiosk_config_of(_table(self._seen, self.path), games)

    @staticmethod
    def standing_for(config: KioskConfig) -> "KioskFile":
        """No file, and so no edits."""
        file = KioskFile(None, {})
        file.config = config
        return file

    def reread(self) -> bool:
        """Whether `config` changed. Call it seconds apart: a file may be caught in mid-save, so
        it counts only once two calls in a row have found the same."""
        if self.path is None:
            return False
        found: bytes | str
        try:
            found = read_bytes(self.path, MAX_BYTES)
        except BadFile as error:
            found = error.cause
        before = self.config
        if found != self._seen:
            self._seen, self._is_judged = found, False
        elif not self._is_judged:
            self._is_judged = True
            try:
                self.config, self.fault = self._edited(found, self.path), None
            except BadFile as error:
                self.fault = error
        return self.config != before

    def _edited(self, found: bytes | str, path: Path) -> KioskConfig:
        if isinstance(found, str):
            raise BadFile(path, "", found)
        file = _table(found, path)
        config = kiosk_config_of(file, self._games)
        # A save to a full disk leaves an empty file for good.
        if not file.values and config != self.config:
            raise BadFile(path, "", "it is empty; save it again, or restart to use the defaults")
        return config


def _table(data: bytes, path: Path) -> Table:
    return parse_toml(decode_text(data, path), path)
