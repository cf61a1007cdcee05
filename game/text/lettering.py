"""Text fitted into a rectangle and drawn. Any string is safe, and none comes out as boxes."""

import unicodedata
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.text import shaping
from game.text.fonts import Fonts
from game.text.plain import letters_of, one_line, undirected
from game.text.runs import between, left_to_right, line_ends, runs_of
from game.text.shaping import Colour, Run

Align = Literal["left", "centre", "right"]
Row = tuple[Run, ...]
# In shares of the size: from one line to the next, and from a line's middle down to its baseline.
_LINE_HEIGHT, _TIGHTEST_LINE, _BASELINE = 1.22, 1.1, 0.33
_SMALLEST_SHARE = 0.55
_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Writing(NamedTuple):
    """Text as it is set in its rectangle."""

    text: str
    rows: Sequence[Row]
    pixels: int
    cut: bool
    # Of the size that was asked for.
    share: float


class _Passage:
    """One text in one weight. Widths are shares of the font's size."""

    def __init__(self, text: str, fonts: Fonts) -> None:
        self._runs, self._ours = runs_of(text, fonts), fonts.ours
        self._text = "".join(run.text for run in self._runs)
        self._ends = line_ends(self._text)

    def row(self, start: int, end: int) -> Row:
        return between(self._runs, start, start + len(self._text[start:end].rstrip(" ")))

    def wrapped(self, width: float, most: int) -> list[Row]:
        """The last of `most` rows takes all that is left, however wide."""
        rows: list[Row] = []
        start = last = 0
        for end in self._ends:
            if last > start and len(rows) + 1 < most and _width(self.row(start, end)) > width:
                rows.append(self.row(start, last))
                start = last
            last = end
        return [*rows, self.row(start, last)]

    def shortened(self, row: Row, width: float) -> Row:
        if _width(row) <= width:
            return row
        dots, text = Run("…", self._ours, row[-1].level), "".join(run.text for run in row)

        def kept(end: int) -> Row:
            return (*between(row, 0, len(text[:end].rstrip())), dots)

        ends = list(accumulate(map(len, letters_of(text)), initial=0))
        return kept(ends[max(0, bisect(ends, width, key=lambda end: _width(kept(end))) - 1)])


class Lettering:
    def __init__(self, font_files: Sequence[Path]) -> None:
        # All text tries to be this much larger, as far as its box allows.
        self.boost = 1.0
        self._fonts = {bold: Fonts(font_files, bold) for bold in (False, True)}
        self._passage = lru_cache(maxsize=256)(lambda text, bold: _Passage(text, self._fonts[bold]))

    def legible(self, name: str) -> str:
        """A name without the emoji that no font has, or "" if it cannot be read here at all."""
        kept = []
        for letter in letters_of(one_line(undirected(name))):
            if letter.isascii() or self._fonts[True].for_text(letter):
                kept.append(letter)
            elif letter[0].isalnum():
                return ""
        shows = any(unicodedata.category(letter[0])[0] in "LNPS" for letter in kept)
        return one_line("".join(kept)) if shows else ""

    def fit(
        self, text: str, area: Rect, size: float, bold: bool, lines: int, align: Align
    ) -> Writing:
        """Wraps to at most `lines`, then shrinks, and at last cuts, to stay inside the area."""
        text = one_line(text)
        passage, largest = self._passage(text, bold), max(2, round(size * self.boost))
        for pixels in range(largest, int(size * _SMALLEST_SHARE), -max(1, largest // 24)):
            width = area.width / pixels
            most = max(1, min(lines, int(area.height / (pixels * _TIGHTEST_LINE))))
            rows = passage.wrapped(width, most)
            cut = max(map(_width, rows)) > width
            if not cut and pixels <= area.height:
                break
        if cut:
            rows = [passage.shortened(row, width) for row in rows]
        elif len(rows) == 2 and align == "centre":
            # Two rows of more like length, so that no last word stands alone.
            even = passage.wrapped(min(0.6 * sum(map(_width, rows)), _width(rows[0])), 3)
            rows = even if len(even) == 2 else rows
        return Writing(text, rows, pixels, cut, pixels / size)


def write(surface: Surface, writing: Writing, area: Rect, colour: Colour, align: Align) -> None:
    rows, pixels = writing.rows, writing.pixels
    step = min(pixels * _LINE_HEIGHT, area.height / len(rows))
    for index, row in enumerate(rows):
        left = area.left + (area.width - _width(row) * pixels) * _SLACK[align]
        baseline = area.centery + (index - (len(rows) - 1) / 2) * step + _BASELINE * pixels
        shaping.draw(surface, left_to_right(row), round(left), round(baseline), pixels, colour)


def _width(row: Row) -> float:
    return sum(map(shaping.advance, row))
