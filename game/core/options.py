"""A game's options: the keywords of `Match.new`, some of which are flags too."""

import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from game.core.errors import BadSetup
from game.core.wording import did_you_mean

OptionsT = TypeVar("OptionsT", bound=msgspec.Struct)
# Options as a caller wrote them.
Given = Mapping[str, object]


class Flag(NamedTuple):
    """`name` is the keyword. It is a switch, unless it `takes` something."""

    name: str
    help: str | None = None
    # A whole number, one of some words, or a file.
    takes: range | tuple[str, ...] | type[Path] | None = None
    metavar: str | None = None
    # It takes one number for each seat.
    by_seat: bool = False

    @property
    def written(self) -> str:
        return f"--{self.name.replace('_', '-')}"


def checked(given: Given, options: type[OptionsT]) -> OptionsT:
    """Raises `BadSetup`."""
    for name in given:
        if name not in options.__struct_fields__:
            hint = did_you_mean(name, options.__struct_fields__)
            raise BadSetup(f"this game has no option {name!r}{hint}")
    try:
        return msgspec.convert(given, options)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadSetup(f"a bad option: {error}") from None


def chosen_among(given: Given, options: type[OptionsT]) -> OptionsT:
    """Those of the given options that the record has."""
    return checked(
        {name: given[name] for name in given.keys() & options.__struct_fields__}, options
    )


def file_named(option: str, given: object) -> Path:
    """Raises `BadSetup`."""
    try:
        return Path(given)  # type: ignore[arg-type]
    except TypeError:
        raise BadSetup(f"{option} is the path of a file, not {reprlib.repr(given)}") from None
