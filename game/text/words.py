"""The text catalogue: every sentence and name that a player reads or hears."""

import re
from collections.abc import Iterator, KeysView, Mapping
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import tomli

from game import paths

NameSet = Literal["rulebook", "plain"]
NAME_SETS: tuple[NameSet, ...] = get_args(NameSet)
_SLOT = re.compile(r"\{([\w-]+)\}")


class Words:
    """Sentences by dotted key. A slot with no value takes a name: `{cat}` is `name.cat`."""

    def __init__(self, sentences: Mapping[str, str]) -> None:
        self._sentences = dict(sentences)

    def __call__(self, key: str, /, **values: object) -> str:
        def fill(slot: re.Match[str]) -> str:
            if slot[1] in values:
                return str(values[slot[1]])
            if self.has(f"name.{slot[1]}"):
                return self._sentences[f"name.{slot[1]}"]
            raise KeyError(f"{key} needs a value for {slot[0]}")

        # One pass, so braces in a player's name stay text.
        return _SLOT.sub(fill, self._sentences[key])

    def has(self, key: str) -> bool:
        return key in self._sentences

    def keys(self) -> KeysView[str]:
        return self._sentences.keys()

    def name(self, thing: str, given: str = "") -> str:
        """What to call a card: the name its deck gives, else ours, else its id made readable."""
        return given or self._sentences.get(f"name.{thing}") or thing.replace("-", " ").title()


@cache
def load_words(names: str = "rulebook") -> Words:
    if names not in NAME_SETS:
        raise ValueError(f"names must be one of {', '.join(NAME_SETS)}, not {names!r}")
    text = paths.assets() / "text"
    sentences: dict[str, str] = {}
    for file in [*sorted((text / "en").glob("*.toml")), text / "names" / f"{names}.toml"]:
        sentences.update(read_sentences(file))
    return Words(sentences)


def read_sentences(file: Path) -> dict[str, str]:
    return dict(_flatten(tomli.loads(file.read_text(encoding="utf-8-sig"))))


def _flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            raise TypeError(f"the catalogue's {prefix}{key} is not text")
