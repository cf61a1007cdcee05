"""Text as surfaces. Any string is safe to draw, and none comes out as boxes."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from threading import Lock

import pygame
import pygame.freetype
from pygame import Surface

from game.table.drawing.art import blank
from game.table.theme import Colour

# Nunito is a variable font: these pick its named weights.
_SEMIBOLD, _EXTRABOLD = 5 << 16, 7 << 16
_ASCENT, LINE_HEIGHT = 0.94, 1.22
# Small letters snap to whole pixels and space unevenly, so they are drawn large and shrunk.
_FINE_BELOW, _FINER = 20, 3
_JOINERS = "\u200c\u200d"
_SHAPED_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}


def printable(text: str) -> str:
    """Without the control and zero-width characters that make the font library raise."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    kept = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return " ".join(kept.split()).strip(_JOINERS)


class Lettering:
    def __init__(self, font_file: Path) -> None:
        pygame.freetype.init()
        pygame.font.init()
        # All text tries to be this much larger, as far as its box allows.
        self.boost = 1.0
        self._fonts = {
            bold: pygame.freetype.Font(font_file, 20, font_index=weight)
            for bold, weight in ((False, _SEMIBOLD), (True, _EXTRABOLD))
        }
        for font in self._fonts.values():
            font.origin = font.kerning = True
        self.width = lru_cache(maxsize=4096)(self._width)
        self._stand_in = lru_cache(maxsize=64)(_system_font_for)
        # FreeType must not open two fonts at once, and the painting thread also writes.
        self._opening_fonts = Lock()

    def can_draw(self, text: str) -> bool:
        text = printable(text)
        with self._opening_fonts:
            return bool(text) and (self._is_ours(text) or self._stand_in(text) is not None)

    def line(self, text: str, pixels: int, colour: Colour, bold: bool) -> Surface:
        """One line of printable text, on a surface of the same height whatever its letters."""
        height = round(pixels * LINE_HEIGHT)
        if not text or not self._is_ours(text):
            with self._opening_fonts:
                return self._foreign_line(text, pixels, colour) or blank((1, height))
        if pixels < _FINE_BELOW:
            large = self.line(text, pixels * _FINER, colour, bold)
            return pygame.transform.smoothscale(large, (max(1, large.width // _FINER), height))
        font = self._fonts[bold]
        bounds = font.get_rect(text, size=pixels)
        surface = blank((bounds.width + 2, height))
        surface.fill((*colour, 0))
        font.render_to(surface, (1 - bounds.x, round(pixels * _ASCENT)), text, colour, size=pixels)
        return surface

    def _width(self, text: str, pixels: int, bold: bool) -> int:
        if text and self._is_ours(text):
            if pixels < _FINE_BELOW:
                return self._width(text, pixels * _FINER, bold) // _FINER
            return self._fonts[bold].get_rect(text, size=pixels).width + 2
        return self.line(text, pixels, (0, 0, 0), bold).get_width()

    def _is_ours(self, text: str) -> bool:
        return text.isascii() or _covers(self._fonts[True], text)

    def _foreign_line(self, text: str, pixels: int, colour: Colour) -> Surface | None:
        file = self._stand_in(text) if text else None
        if file is None:
            return None
        font = pygame.font.Font(file, pixels)
        for char in text:
            script = _SHAPED_SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0])
            if script:
                font.set_script(script)
                if unicodedata.bidirectional(char) in ("R", "AL"):
                    font.set_direction(pygame.DIRECTION_RTL)
                break
        try:
            return font.render(text, True, colour)
        except pygame.error:
            return None


def _covers(font: pygame.freetype.Font, text: str) -> bool:
    letters = "".join(char for char in text if char not in _JOINERS)
    return all(metric is not None for metric in font.get_metrics(letters, size=20))


def _system_font_for(text: str) -> str | None:
    for name in sorted(pygame.font.get_fonts(), key=lambda name: ("sans" not in name, name)):
        file = pygame.font.match_font(name)
        try:
            if file and _covers(pygame.freetype.Font(file, 20), text):
                return file
        except (pygame.error, OSError, RuntimeError):
            continue
    return None
