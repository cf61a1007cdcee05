"""The terms of a lesson: the table that was just set up, with a short match dealt to teach."""

from collections.abc import Sequence
from contextlib import suppress
from random import randrange

from game.content.maps import builtin_board
from game.core.board import Board
from game.core.errors import BadFile, BadSetup
from game.core.options import Given
from game.core.seats import Seat
from game.games.purrfect.content.lesson_decks import little_lesson, own_lesson, usual_lesson
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.content.options import SIDES, deck_for
from game.games.purrfect.rules.cards import Deck
from game.games.purrfect.rules.setup import Hands
from game.host.opening import Terms

_SHORT_TARGET = 3


def lesson(seats: Sequence[Seat], options: Given) -> Terms:
    """Head starts are left out, since they could end it before it has taught anything."""
    board, first = _board(options), _first(options, len(seats))
    people = (seat for seat, who in enumerate(seats) if not who.bot)
    ahead = max(((seat - first) % len(seats) for seat in people), default=0)
    if own := _own_deck(options):
        deck = own_lesson(own, board.links)
        most = max(deck.snapshot(card).stars for card in deck.first_snapshots)
        target = max(_SHORT_TARGET, most + 1)
    elif options.get("little"):
        deck, target = little_lesson(board.links, ahead), _SHORT_TARGET
    else:
        deck, target = usual_lesson(board.links, ahead)
    kept = {"board": board, "first": first, "kind": options.get("kind")}
    return Terms(seats, {**kept, "deck": deck, "target": target, "hands": Hands.OPEN})


def _board(options: Given) -> Board:
    board = options.get("board")
    if isinstance(board, Board):
        return board
    return builtin_board(MAPS, str(options.get("side") or SIDES[0]))


def _first(options: Given, seats: int) -> int:
    """Luck picks it now, because the deal depends on the order of play."""
    first = options.get("first") or 0
    return first if isinstance(first, int) else randrange(seats)


def _own_deck(options: Given) -> Deck | None:
    """One that cannot be played is reported when the real match begins. Ours teaches until then."""
    if given := options.get("deck"):
        with suppress(BadFile, BadSetup):
            return deck_for(given, bool(options.get("little")))
    return None
