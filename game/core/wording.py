"""Parts of the messages about files and flags, which are in English."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message that names the nearest known word, or "" if none is near."""
    near = get_close_matches(word[:100], list(known), n=1)
    return f"; did you mean {near[0]!r}?" if near else ""


def nearest(word: str, known: Collection[str]) -> str:
    """The end of a message: the nearest known word, or else all of them."""
    names = [str(name) for name in known]
    return did_you_mean(word, names) or f"; use one of {', '.join(names)}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def unknown_game(name: str, games: Collection[str]) -> str:
    return f"there is no game {name[:40]!r}" + (
        did_you_mean(name, games) or f"; use {either(games)}"
    )
