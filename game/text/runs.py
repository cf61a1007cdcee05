"""Cuts a sentence into runs by direction, script and font, and says where its lines may end."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from unicode_segmentation_rs import line_breaks

from game.text.fonts import Fonts
from game.text.plain import END_ISOLATE, ISOLATE, letters_of
from game.text.shaping import Run, script_of

# In place of a letter that no font has.
_UNKNOWN = "?"


def runs_of(text: str, fonts: Fonts) -> tuple[Run, ...]:
    """In the order of reading."""
    if text.isascii():
        return (Run(text, fonts.ours),)
    runs: list[Run] = []
    last_script = None
    for run, script in _word_by_word(text, fonts):
        alike = runs and (runs[-1].font, runs[-1].level) == (run.font, run.level)
        if alike and (script == last_script or None in (script, last_script)):
            runs[-1] = run._replace(text=runs[-1].text + run.text)
            last_script = script or last_script
        else:
            runs.append(run)
            last_script = script
    return tuple(runs)


def between(runs: Sequence[Run], start: int, end: int) -> tuple[Run, ...]:
    """That part of their text."""
    starts = accumulate((len(run.text) for run in runs), initial=0)
    return tuple(
        run._replace(text=text)
        for run, at in zip(runs, starts, strict=False)
        if (text := run.text[max(0, start - at) : max(0, end - at)])
    )


def left_to_right(runs: Sequence[Run], level: int = 0) -> list[Run]:
    """One line's runs as the eye meets them: rule L2 of Unicode's bidirectional algorithm."""
    ordered: list[Run] = []
    for deeper, group in groupby(runs, lambda run: run.level > level):
        stretch = list(group)
        ordered += left_to_right(stretch, level + 1)[::-1] if deeper else stretch
    return ordered


def line_ends(text: str) -> list[int]:
    """Where Unicode lets a line end, and after a Windows folder, but not inside a name."""
    encoded = text.encode()
    ends = {len(encoded[:offset].decode()) for offset, _ in line_breaks(text)}
    ends |= {slash.end() for slash in re.finditer(r"\\", text)}

    def splits_a_name(end: int) -> bool:
        inside = text.count(ISOLATE, 0, end) > text.count(END_ISOLATE, 0, end)
        return inside and (text[end - 1].isalpha() or text[end - 1] == ISOLATE)

    return sorted(end for end in ends if end == len(text) or not splits_a_name(end))


def _word_by_word(text: str, fonts: Fonts) -> Iterator[tuple[Run, str | None]]:
    """A word keeps to one font if any has all of it, so that its letters join and match."""
    letters, levels = letters_of(text), _levels(text)
    offsets = accumulate((len(letter.encode()) for letter in letters), initial=0)
    tagged = zip(letters, offsets, strict=False)
    for (level, script), group in groupby(tagged, lambda at: (levels[at[1]], script_of(at[0]))):
        word = [letter for letter, _ in group]
        for part in ["".join(word)] if script and fonts.for_text("".join(word)) else word:
            font = fonts.for_text(part)
            yield Run(part if font else _UNKNOWN, font or fonts.ours, level), script


def _levels(text: str) -> list[int]:
    """The depth of direction at each byte of its UTF-8."""
    if not any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text):
        return [0] * len(text.encode())
    from bidi import get_display  # late, since most starts need none

    # The library gives its levels only in this report. pyproject.toml holds it to one series.
    report = str(get_display(text, debug=True)).rpartition("\n    levels: [")[2].partition("]")[0]
    return [int(level) for level in re.findall(r"\d+", report)]
