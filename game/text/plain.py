"""Text that someone else wrote, made safe to set among our own."""

import re
import unicodedata

from unicode_segmentation_rs import graphemes

# What lies between these takes its own direction, and cannot turn the sentence round it.
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BREAKING_SPACE = re.compile("[^\\S\u00a0\u202f]+")


def one_line(text: str) -> str:
    """With single spaces, and without control characters."""
    spaced = _BREAKING_SPACE.sub(" ", unicodedata.normalize("NFC", text))
    return "".join(
        char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs")
    ).strip()


def letters_of(text: str) -> list[str]:
    """As a reader counts them: a letter with its marks is one, and so is a joined emoji."""
    return graphemes(text, is_extended=True)


def undirected(text: str) -> str:
    return _DIRECTION_CONTROLS.sub("", text)


def isolated(text: str) -> str:
    return text if text.isascii() else f"{ISOLATE}{undirected(text)}{END_ISOLATE}"


def length_of(text: str) -> int:
    """Roughly how many Latin letters wide it is: a Chinese one takes two, and a mark none."""
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in spacing)
