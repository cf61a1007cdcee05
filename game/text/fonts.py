"""Finds a font for a piece of text: ours first, then the system's."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import pygame
import uharfbuzz as hb

from game.text.shaping import Run, shaped

_WEIGHTS = {False: 600, True: 800}
# pygame lists the system's fonts once, and the painting thread writes too.
_LISTING = Lock()


class Fonts:
    def __init__(self, files: Sequence[Path], bold: bool) -> None:
        """All but the first are opened only when a letter needs them."""
        file, *self._others = files
        self._bold = bold
        self.ours = _weighted(hb.Blob(file.read_bytes()), bold)
        self.for_text = lru_cache(maxsize=1024)(self._for_text)

    def _for_text(self, text: str) -> hb.Font | None:
        """The first that has all of it."""
        for font in self._all():
            if all(glyph.number for glyph in shaped.__wrapped__(Run(text, font))):
                return font
        return None

    def _all(self) -> Iterator[hb.Font]:
        yield self.ours
        yield from filter(None, (_opened(str(file), self._bold) for file in self._others))
        with _LISTING:
            files = system_fonts(self._bold)
        yield from filter(None, (_opened(file, self._bold) for file in files))


@cache
def system_fonts(bold: bool) -> list[str]:
    """Coloured emoji first, then what is most like our own round letters."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns where there are none
        # A font of last resort has a box for every letter.
        names = [name for name in pygame.font.get_fonts() if "lastresort" not in name]
    names.sort(key=lambda name: ("emoji" not in name, "sans" not in name, "mono" in name, name))
    return [file for name in names if (file := pygame.font.match_font(name, bold))]


@cache
def _opened(file: str, bold: bool) -> hb.Font | None:
    with suppress(hb.HarfBuzzError):
        return _weighted(hb.Blob.from_file_path(file), bold)
    return None


def _weighted(data: hb.Blob, bold: bool) -> hb.Font:
    font = hb.Font(hb.Face(data))
    font.set_variations({"wght": _WEIGHTS[bold]})
    return font
