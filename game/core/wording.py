"""Text as people's editors save it."""

import codecs
from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike

from game.core.rules import BadFile


def encoding_of(data: bytes) -> str:
    """UTF-16 if a byte order mark or a zero byte beside the first letter says so, else UTF-8."""
    if data.startswith(codecs.BOM_UTF16_LE) or (data[1:2] == b"\0" and data[:1] != b"\0"):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or (data[:1] == b"\0" and data[1:2] > b"\0"):
        return "utf-16-be"
    return "utf-8"


def decode_text(data: bytes, path: str | PathLike[str]) -> str:
    """UTF-8 or UTF-16, with or without a mark, as a string whose lines end in a line feed."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = "this is not UTF-8 or UTF-16 text; open it in an editor and save it as UTF-8"
        raise BadFile(path, f"line {line}", cause) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message that names the nearest known word, or "" if none is near."""
    nearest = get_close_matches(word[:100], list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""
