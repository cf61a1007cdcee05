"""What cards and hands are worth, in stars."""

from collections.abc import Sequence
from functools import lru_cache

from game.games.purrfect.rules.abilities import Abilities, stars_of
from game.games.purrfect.rules.cards import Deck, EffectKind
from game.games.purrfect.rules.payment import Cost, price_list
from game.games.purrfect.rules.state import State

CARD = 0.45
WILD = 0.7
# The share of a Snapshot's profit that counts, by how many cards are still missing.
_NEARNESS = (1.0, 0.5, 0.22, 0.08)
# Only one Snapshot can be taken a turn, and their needs overlap.
_RANKS = (1.0, 0.35, 0.15, 0.05)
_AT_ONCE = {
    EffectKind.DRAW: CARD * 1.3,
    EffectKind.TAKE_ANY: CARD * 1.9,
    EffectKind.SALVAGE_ITEM: CARD * 1.7,
    EffectKind.SALVAGE_FRIEND: CARD * 1.6,
    EffectKind.BORROW: CARD * 1.5,
}
# What an ability is worth with the whole game still to play.
_LASTING = {
    EffectKind.DISCOUNT_ITEM: 2.6,
    EffectKind.DISCOUNT_FRIEND: 2.2,
    EffectKind.REACH: 0.7,
    EffectKind.LOOSE_PAIR: 0.2,
    EffectKind.COLLECTOR: 1.0,
    EffectKind.SERIES: 0.6,
}


def missing(cost: Cost, hand: Sequence[str]) -> int:
    """How many more cards the hand needs."""
    useful = [card for cards in cost.cover(hand) for card in cards]
    if not cost.friends and not cost.items:
        return 0 if useful else 1
    friends = sum(card in cost.deck.friends for card in useful)
    return max(0, cost.friends - friends) + max(0, cost.items - len(useful) + friends)


# More would hardly quicken a search, and would swell a kiosk for hours.
_REMEMBERED = 4096


class Appraiser:
    """Values for one deck. A search asks the same questions again and again, so they are kept."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.missing = lru_cache(maxsize=_REMEMBERED)(self._missing)
        self.gain = lru_cache(maxsize=_REMEMBERED)(self._gain)
        self._hand = lru_cache(maxsize=_REMEMBERED)(self._hand_value)

    def hand(self, state: State, seat: int, cards: Sequence[str]) -> float:
        """The cards themselves, and how near they come to the face-up Snapshots."""
        album = state.albums[seat]
        stars_left = max(0, state.setup.target - album.stars) / state.setup.target
        hand = tuple(sorted(cards))
        return self._hand(hand, tuple(state.row), album.cards, album.abilities, stars_left)

    def promise(self, owned: Sequence[str], share_left: float) -> float:
        """What abilities will still bring in."""
        effects = (self.deck.snapshots_by_id[card].effect for card in owned)
        return share_left * sum(_LASTING.get(effect.kind, 0.0) for effect in effects if effect)

    def _gain(self, card: str, owned: tuple[str, ...], share_left: float) -> float:
        value = stars_of(self.deck, (*owned, card)) - stars_of(self.deck, owned)
        effect = self.deck.snapshots_by_id[card].effect
        if effect is None:
            return value
        if effect.kind is EffectKind.SWAP:
            return value + 2.5 * (1 - share_left)
        if effect.kind is EffectKind.NAP:
            return value + _AT_ONCE[EffectKind.DRAW]
        at_once = _AT_ONCE.get(effect.kind, 0.0) * effect.amount
        return value + at_once + self.promise((card,), share_left)

    def _missing(self, card: str, abilities: Abilities, hand: tuple[str, ...]) -> tuple[int, int]:
        cost = price_list(self.deck, abilities)[card]
        return missing(cost, hand), cost.cards

    def _hand_value(
        self,
        hand: tuple[str, ...],
        row: tuple[str | None, ...],
        owned: tuple[str, ...],
        abilities: Abilities,
        share_left: float,
    ) -> float:
        hopes = []
        for card in filter(None, row):
            lacking, price = self.missing(card, abilities, hand)
            if lacking < len(_NEARNESS):
                profit = self.gain(card, owned, share_left) - CARD * price
                hopes.append(max(0.0, profit) * _NEARNESS[lacking])
        hopes.sort(reverse=True)
        wilds = self.deck.wilds
        cards = sum([WILD if card in wilds else CARD for card in hand])
        variety = 0.03 * len(set(hand))
        return cards + variety + sum([a * b for a, b in zip(hopes, _RANKS, strict=False)])


@lru_cache(maxsize=2)
def appraiser_for(deck: Deck) -> Appraiser:
    return Appraiser(deck)
