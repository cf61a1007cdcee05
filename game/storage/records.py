"""A folder of small JSON records, each in a file of its own that is replaced whole.

So a kill leaves no half record, and two copies of the game need no lock.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.core.errors import BadFile
from game.files.disk import KB, decode_text, read_bytes, replace_file, set_aside, stamp_of

KEY = re.compile("[0-9a-f]{16}")
MAX_BYTES = KB * KB

RecordT = TypeVar("RecordT", bound=Struct)


def key_for(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


class Records(Mapping[str, RecordT], Generic[RecordT]):
    """With no folder they last only as long as the program."""

    def __init__(
        self, folder: Path | None, kind: type[RecordT], keys: re.Pattern[str] = KEY
    ) -> None:
        self._folder, self._kind, self._keys = folder, kind, keys
        self._records: dict[str, RecordT] = {}
        # The fields of each record that the disk has not taken yet.
        self._unsaved: dict[str, dict[str, object]] = {}
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self.damage: list[BadFile] = []
        self.catch_up()

    def __getitem__(self, key: str) -> RecordT:
        return self._records[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    @property
    def failing(self) -> bool:
        return bool(self._folder and self._unsaved)

    def latest(self, key: str) -> RecordT | None:
        """With any change that was made to its file in place, which `catch_up` does not see."""
        if self._folder:
            self._read(self._folder, key)
        return self.get(key)

    def add(self, key: str, record: RecordT) -> None:
        """If another copy of the game has made it meanwhile, theirs stands."""
        self._records.setdefault(key, record)
        self.change(key)

    def put(self, key: str, record: RecordT) -> None:
        self._records[key] = record
        self.change(key, **asdict(record))

    def change(self, key: str, /, **fields: object) -> None:
        self._records[key] = replace(self._records[key], **fields)
        self._unsaved[key] = self._unsaved.get(key, {}) | fields
        self._save()

    def catch_up(self) -> None:
        """Reads what others have written, and writes what is missing. Cheap while all is well."""
        folder = self._folder
        if folder and self._has_changed(folder):
            present = set()
            with suppress(OSError):
                present = {name[:-5] for name in os.listdir(folder) if name.endswith(".json")}
            for key in sorted(filter(self._keys.fullmatch, present)):
                self._read(folder, key)
            for key in self._records.keys() - present:
                self._unsaved.setdefault(key, {})
        self._save()

    def _has_changed(self, path: Path) -> bool:
        before, self._stamps[path] = self._stamps.get(path), stamp_of(path)
        return before != self._stamps[path]

    def _read(self, folder: Path, key: str) -> None:
        """Raises nothing: a file that cannot be used is named in `damage`."""
        path = folder / f"{key}.json"
        if not self._has_changed(path) or not self._stamps[path]:
            return
        try:
            text = decode_text(read_bytes(path, MAX_BYTES), path)
            record = msgspec.json.decode(text, type=self._kind)
        except BadFile as error:
            self._set_aside(path, key, error)
        except (msgspec.DecodeError, RecursionError) as error:
            self._set_aside(path, key, BadFile(path, "", f"it is damaged ({str(error)[:200]})"))
        else:
            self._records[key] = replace(record, **self._unsaved.get(key, {}))

    def _set_aside(self, path: Path, key: str, why: BadFile) -> None:
        self.damage.append(why)
        set_aside(path)
        if key in self._records:
            self._unsaved.setdefault(key, {})

    def _save(self) -> None:
        if self._folder is None:
            return
        with suppress(OSError):
            for key in list(self._unsaved):
                # Another copy of the game may have changed its other fields.
                self._read(self._folder, key)
                replace_file(self._folder / f"{key}.json", msgspec.json.encode(self._records[key]))
                del self._unsaved[key]
