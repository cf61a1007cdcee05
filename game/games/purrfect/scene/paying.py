"""The ways in which a hand can pay for a Snapshot, narrowed down one card at a time."""

import operator
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement, islice, product

from msgspec import Struct
from msgspec.structs import replace

from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.payment import Cost

# A player's own deck can make the ways all but endless. The rules' suggestion is always one.
_MOST_TRIED = 3000


class Payment(Struct, frozen=True):
    slot: int
    ways: tuple[tuple[str, ...], ...]

    @property
    def laid(self) -> Counter[str]:
        """The cards that are paid whichever way is chosen."""
        return reduce(operator.and_, map(Counter, self.ways))

    @property
    def open(self) -> Counter[str]:
        """The cards among which there is still a choice."""
        return reduce(operator.or_, map(Counter, self.ways)) - self.laid

    @property
    def settled(self) -> do.TakeSnapshot | None:
        return do.TakeSnapshot(self.slot, self.ways[0]) if len(self.ways) == 1 else None

    def giving(self, card: str) -> "Payment":
        laid = self.laid[card]
        return replace(self, ways=tuple(way for way in self.ways if way.count(card) > laid))


def payment_for(suggested: do.TakeSnapshot, cost: Cost, hand: Sequence[str]) -> Payment:
    """To give a wild card where a plain one would do is no real choice, and is left out."""
    held, deck = Counter(hand), cost.deck

    def picks(kinds: frozenset[str], count: int) -> Iterator[tuple[str, ...]]:
        every = combinations_with_replacement(sorted(kinds & held.keys()), count)
        return (cards for cards in islice(every, _MOST_TRIED) if Counter(cards) <= held)

    def wastes_a_wild(way: tuple[str, ...]) -> bool:
        plain = (held - Counter(way)).keys() - deck.wilds
        wilds = (index for index, card in enumerate(way) if card in deck.wilds)
        swaps = ((*way[:at], card, *way[at + 1 :]) for at in wilds for card in plain)
        return any(not cost.refusal(hand, swap) for swap in swaps)

    if cost.friends or cost.items:
        pairs = product(picks(deck.friends, cost.friends), picks(deck.items, cost.items))
        tried = [(*friends, *items) for friends, items in islice(pairs, _MOST_TRIED)]
    else:
        tried = [(card,) for card in held]
    ways = [way for way in tried if not cost.refusal(hand, way) and not wastes_a_wild(way)]
    others = (way for way in ways if Counter(way) != Counter(suggested.payment))
    return Payment(suggested.slot, (suggested.payment, *others))
