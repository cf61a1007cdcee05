"""Turns the options of a new match into what its rules need, reading any deck or map named."""

import reprlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from game.content.maps import builtin_board, read_board
from game.core.board import Board
from game.core.rules import BadFile, BadSetup
from game.core.seats import Seat
from game.core.wording import did_you_mean
from game.games.listed import NIGHT, PURRFECT
from game.games.night.rules import setup as night
from game.games.purrfect.content.decks import default_deck, read_deck
from game.games.purrfect.rules import setup as purrfect
from game.games.purrfect.rules.cards import Deck

SIDES = ("house", "garden")


def prepare(game: str, seats: Sequence[Seat], options: Mapping[str, Any]) -> tuple[Any, Board]:
    """The game's setup and its board. Raises `BadSetup` or `BadFile`."""
    given = {name: value for name, value in options.items() if value is not None}
    return _purrfect(seats, given) if game == PURRFECT else _night(seats, given)


def usual_hands(seats: Sequence[Seat]) -> purrfect.Hands:
    """Secret for one person against bots, who needs no curtain."""
    people = sum(seat.bot is None for seat in seats)
    return purrfect.Hands.SECRET if people == 1 else purrfect.Hands.OPEN


def _purrfect(seats: Sequence[Seat], given: dict[str, Any]) -> tuple[purrfect.Setup, Board]:
    side = given.pop("side", SIDES[0])
    if not isinstance(side, str) or side not in SIDES:
        raise BadSetup(f"side must be {' or '.join(SIDES)}")
    board = _board(PURRFECT, given.pop("board", None), side)
    deck = given.pop("deck", "")
    deck = default_deck() if isinstance(deck, str) and not deck else deck
    chosen = _checked({"hands": usual_hands(seats), **given}, purrfect.Options)
    if not isinstance(deck, Deck):
        deck = read_deck(_file("deck", deck))
    return purrfect.Setup(seats=len(seats), deck=deck, links=board.links, **chosen), board


def _night(seats: Sequence[Seat], given: dict[str, Any]) -> tuple[night.Setup, Board]:
    board = _board(NIGHT, given.pop("board", None), "street")
    return night.Setup(seats=len(seats), **_checked(given, night.Options)), board


def _board(game: str, given: Any, usual: str) -> Board:
    if given is None:
        return builtin_board(usual)
    board = given if isinstance(given, Board) else read_board(_file("board", given))
    if board.game != game:
        path = board.name if isinstance(given, Board) else given
        raise BadFile(path, "", f"this is a map for {board.game}, not for {game}")
    return board


def _file(option: str, given: Any) -> Path:
    try:
        return Path(given)
    except TypeError:
        raise BadSetup(f"{option} is the path of a file, not {reprlib.repr(given)}") from None


def _checked(given: dict[str, Any], options: type[msgspec.Struct]) -> dict[str, Any]:
    for name in given:
        if name not in options.__struct_fields__:
            hint = did_you_mean(name, options.__struct_fields__)
            raise BadSetup(f"this game has no option {name!r}{hint}")
    try:
        return msgspec.structs.asdict(msgspec.convert(given, options))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadSetup(f"a bad option: {error}") from None
