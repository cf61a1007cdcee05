"""Turns the options of a new match into what its rules need, reading any deck named."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict

from game.content.maps import builtin_board
from game.core.board import Board
from game.core.errors import BadSetup
from game.core.options import Flag, Given, checked, file_named
from game.core.seats import Seat
from game.core.wording import either
from game.games.purrfect.content.decks import default_deck, read_deck
from game.games.purrfect.content.little import LITTLE_TARGET, little_deck, made_little
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules.cards import Deck
from game.games.purrfect.rules.setup import MAX_TARGET, Hands, Options, Setup

SIDES = MAPS.ours
FLAGS = (
    Flag("side", takes=SIDES),
    Flag("hands", takes=tuple(hands.value for hands in Hands)),
    Flag("deck", "a deck of your own", Path),
    Flag("target", "house rule: stars to win", range(1, MAX_TARGET + 1), "STARS"),
    Flag("head_start", "house rule: stars for each seat", range(MAX_TARGET), "N,N", by_seat=True),
    Flag("kind", "house rule: no borrowing or swapping"),
    Flag("little", "house rule: a short, plain game for four-year-olds"),
)
_LITTLE_DEFAULTS: Given = {"hands": Hands.OPEN, "target": LITTLE_TARGET}


class _Asked(Options, frozen=True, kw_only=True):
    """`little` only chooses a deck and other options, so a setup need not hold it."""

    little: bool = False


def prepare(seats: Sequence[Seat], board: Board | None, given: Given) -> tuple[Setup, Board]:
    defaults = _LITTLE_DEFAULTS if given.get("little") is True else {"hands": usual_hands(seats)}
    options = {**defaults, **given}
    side, deck = options.pop("side", SIDES[0]), options.pop("deck", "")
    if not isinstance(side, str) or side not in SIDES:
        raise BadSetup(f"side must be {either(SIDES)}")
    chosen, board = asdict(checked(options, _Asked)), board or builtin_board(MAPS, side)
    cards = deck_for(deck, chosen.pop("little"))
    return Setup(seats=len(seats), deck=cards, links=board.links, **chosen), board


def usual_hands(seats: Sequence[Seat]) -> Hands:
    """Secret for one person against bots, who needs no curtain."""
    people = sum(seat.bot is None for seat in seats)
    return Hands.SECRET if people == 1 else Hands.OPEN


def links_of(setup: Setup) -> object:
    return setup.links


def deck_for(given: object, little: bool) -> Deck:
    """Ours, if the name is empty. Raises `BadSetup` or `BadFile`."""
    if isinstance(given, str) and not given:
        return little_deck() if little else default_deck()
    own = given if isinstance(given, Deck) else read_deck(file_named("deck", given))
    return made_little(own) if little else own
