"""TOML that forgives letter case and stray spaces, and names the nearest key to a misspelt one."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import FieldInfo

from game.core.errors import BadFile
from game.core.wording import nearest
from game.files.disk import KB, read_text
from game.files.fields import field_value, not_a_choice, plain_word
from game.files.toml_text import values_of

MAX_BYTES = 256 * KB

T = TypeVar("T")
RecordT = TypeVar("RecordT", bound=msgspec.Struct)
_fields_of: Callable[[type], tuple[FieldInfo, ...]] = cache(msgspec.structs.fields)


def read_toml(path: Path) -> "Table":
    return parse_toml(read_text(path, MAX_BYTES), path)


def parse_toml(text: str, path: Path) -> "Table":
    return Table(path, "", values_of(text, path))


class Table:
    """One table of a file. Each getter checks its value, and raises `BadFile` with the place."""

    def __init__(self, path: Path, place: str, values: Mapping[str, object]) -> None:
        self.path = path
        self.place = place
        self.values: dict[str, object] = {}
        # Each key as the file has it.
        self.spellings: dict[str, str] = {}
        for written, value in values.items():
            key = plain_word(written)
            earlier = self.values.get(key)
            if (
                isinstance(earlier, list)
                and isinstance(value, list)
                and _is_tables(earlier + value)
            ):
                value = earlier + value  # [[Snapshot]] after [[snapshot]]
            elif earlier is not None:
                raise self.fault(key, "this key is given twice")
            self.values[key], self.spellings[key] = value, written

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def fault(self, key: str, cause: str) -> BadFile:
        return BadFile(self.path, self._place_of(key), cause)

    def allow(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise self.fault(key, f"there is no such key{nearest(key, keys)}")

    def without(self, keys: Collection[str]) -> "Table":
        rest = {key: value for key, value in self.values.items() if key not in keys}
        return Table(self.path, self.place, rest)

    def read(self, record: type[RecordT], **ready: object) -> RecordT:
        """The whole table as a record. `ready` has the fields that the caller has read itself."""
        self.allow(record.__struct_encode_fields__)
        for field in _fields_of(record):
            if field.name not in ready and (field.required or field.encode_name in self):
                ready[field.name] = self.get(field.encode_name, field.type)
        return record(**ready)

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self:
            raise self.fault(key, "this key is missing")
        try:
            return field_value(self.values[key], kind)
        except ValueError as error:
            raise self.fault(key, str(error)) from None

    def word(self, key: str) -> str:
        return plain_word(self.get(key, str)) if key in self else ""

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(map(plain_word, self.get(key, tuple[str, ...]))) if key in self else ()

    def choice(self, key: str, word: str, choices: Collection[str]) -> str:
        """For choices that no type lists, such as the games."""
        if word not in choices:
            raise self.fault(key, not_a_choice(word, choices))
        return word

    def table(self, key: str) -> "Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.fault(key, "this must be a table of keys and values")
        return Table(self.path, self._place_of(key), value)

    def tables(self, key: str, most: int) -> list["Table"]:
        value = self.values.get(key, [])
        if not isinstance(value, list) or not _is_tables(value):
            raise self.fault(key, f"this must be a list of tables, each headed [[{key}]]")
        if len(value) > most:
            raise self.fault(key, f"there can be at most {most} of these")
        place = self._place_of(key)
        return [Table(self.path, f"{place} {n}", row) for n, row in enumerate(value, 1)]

    def _place_of(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key[:100]) if part)


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)
