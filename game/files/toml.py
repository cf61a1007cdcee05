"""TOML that forgives letter case and stray spaces, and names the nearest key to a misspelt one."""

import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TypeVar

from game.core.rules import BadFile
from game.core.wording import did_you_mean
from game.files.disk import KB, read_text
from game.files.toml_text import values_of

MAX_BYTES = 256 * KB

Word = TypeVar("Word", bound=str)


def plain_word(text: str) -> str:
    """One spelling for a key or an id: ` Ice Cream` and `ice_cream` are both `ice-cream`."""
    return "-".join(unicodedata.normalize("NFC", text.lower()).replace("_", " ").split())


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
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def fault(self, key: str, cause: str) -> BadFile:
        return BadFile(self.path, self._place_of(key), cause)

    def allow(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise self.fault(key, f"there is no such key{nearest(key, keys)}")

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self.values:
                raise self.fault(key, "this key is missing")

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            raise self.fault(key, "this must be text in quotes")
        return value

    def word(self, key: str) -> str:
        return plain_word(self.text(key))

    def choice(self, key: str, choices: Collection[Word], default: Word | None = None) -> Word:
        if key not in self and default is not None:
            return default
        self.require(key)
        return self._choose(key, self.word(key), choices)

    def texts(self, key: str, advice: str) -> list[str]:
        """A list of texts. A single one needs no brackets."""
        value = self.values.get(key, [])
        listed = value if isinstance(value, list) else [value]
        texts = [text for text in listed if isinstance(text, str)]
        if len(texts) < len(listed):
            raise self.fault(key, advice)
        return texts

    def words(self, key: str) -> tuple[str, ...]:
        advice = 'this must be a list of words in quotes, like ["a", "b"]'
        return tuple(plain_word(word) for word in self.texts(key, advice))

    def choices(self, key: str, choices: Collection[Word]) -> tuple[Word, ...]:
        return tuple(dict.fromkeys(self._choose(key, word, choices) for word in self.words(key)))

    def flag(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            raise self.fault(key, "this must be true or false, without quotes")
        return value

    def number(self, key: str, default: float, low: float, high: float) -> float:
        return float(self._within(key, default, low, high, "a number"))

    def whole(self, key: str, default: int, low: int, high: int) -> int:
        value = self._within(key, default, low, high, "a whole number")
        if value != int(value):
            raise self.fault(key, f"this must be a whole number from {low} to {high}")
        return int(value)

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

    def _within(self, key: str, default: float, low: float, high: float, what: str) -> float:
        value = self.values.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.fault(key, f"this must be {what} from {low} to {high}, without quotes")
        if not low <= value <= high:
            raise self.fault(key, f"this must be {what} from {low} to {high}")
        return value

    def _choose(self, key: str, word: str, choices: Collection[Word]) -> Word:
        for choice in choices:
            if choice == word:
                return choice
        raise self.fault(key, f"{word[:100]!r} is not a choice{nearest(word, choices)}")

    def _place_of(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key[:100]) if part)


def nearest(word: str, known: Collection[str]) -> str:
    """The end of a message: the nearest known word, or else all of them."""
    names = [str(name) for name in known]
    return did_you_mean(word, names) or f"; use one of {', '.join(names)}"


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)
