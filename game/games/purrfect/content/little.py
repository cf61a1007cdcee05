"""The little ones' game: no Actions, no effects, and every need a pictured card."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game import paths
from game.core.errors import BadSetup
from game.games.purrfect.content.decks import read_deck
from game.games.purrfect.rules.cards import Deck, Kind

LITTLE_TARGET = 4


@cache
def little_deck() -> Deck:
    return read_deck(paths.assets() / "decks" / "little.toml")


def plain_part(deck: Deck) -> Deck:
    """The cards that fit the rule. It may have no Snapshot."""
    essentials = tuple(
        card for card in deck.essentials if card.kind is not Kind.ACTION and not card.wild
    )
    supply = Counter({card.id: card.count for card in essentials})
    snapshots = tuple(
        card for card in deck.snapshots if not card.effect and Counter(card.needs) <= supply
    )
    return replace(deck, essentials=essentials, snapshots=snapshots)


def is_little(deck: Deck) -> bool:
    return plain_part(deck) == deck


def made_little(deck: Deck) -> Deck:
    """Raises `BadSetup`."""
    plain = plain_part(deck)
    if not plain.snapshots:
        raise BadSetup(
            "this deck has no Snapshot for the little ones' game, which takes those that have"
            " no effect and need only named Friends and Items"
        )
    return plain
