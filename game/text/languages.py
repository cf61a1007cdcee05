"""A language is a folder of PO files, with its recordings and any font of its own."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import paths

# Those that come with the game, in the order in which they are offered.
SHIPPED = ("en", "es", "fr", "it", "pt", "de", "zh", "hi")
# The one file that is read of a language that is not in use.
CALLING_CARD = "language.po"


class Language(NamedTuple):
    """The folder's name is its code."""

    folder: Path

    @property
    def code(self) -> str:
        return self.folder.name.lower().replace("_", "-")

    @property
    def is_shipped(self) -> bool:
        return self.folder.parent == paths.languages()

    @property
    def voice(self) -> Path:
        return self.folder / "voice"

    @property
    def fonts(self) -> list[Path]:
        files = sorted(self.folder.glob("[!.]*"))
        return [file for file in files if file.suffix.lower() in (".ttf", ".otf")]


@cache
def shipped(code: str = SHIPPED[0]) -> Language:
    return Language(paths.languages() / code)


def languages(own: Path | None = None) -> dict[str, Language]:
    """By code. One in a family's `own` folder takes the place of ours."""
    roots = filter(None, (paths.languages(), own))
    cards = (card for root in roots for card in sorted(root.glob(f"*/{CALLING_CARD}")))
    found = [*map(shipped, SHIPPED), *(Language(card.parent) for card in cards)]
    return {language.code: language for language in found}


def language_at(path: Path) -> Language | None:
    """The one whose folder this is, or in which this PO file lies."""
    path = Path(os.path.abspath(path))
    if path.suffix.lower() == ".po":
        return Language(path.parents[path.parent.name == "names"])
    return Language(path) if os.path.exists(path / CALLING_CARD) else None


def best_match(wanted: Iterable[str], known: Iterable[str]) -> str | None:
    """The first that is known, as it stands or without its region: pt_PT is served by pt."""
    tags, codes = (tag.strip().lower().replace("_", "-") for tag in wanted), set(known)
    return next((each for tag in tags for each in (tag, tag.split("-")[0]) if each in codes), None)
