"""Paying for a Snapshot. One card pays for one need, and a pair is a need for two cards.

A discount excuses the payer from any one card of its kind, half of a pair too.
The four functions at the end take a hand and owned Snapshots as a view gives them.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from game.games.purrfect.rules.abilities import Abilities, abilities_of
from game.games.purrfect.rules.cards import ANY_FRIEND, ANY_ITEM, PAIR, Deck


class Cost(Struct, frozen=True, eq=False):
    """A Snapshot's printed `needs`, and how many Friends and Items one player pays for them."""

    deck: Deck
    needs: tuple[str, ...]
    friends: int
    items: int
    loose_pairs: bool
    cards: int
    # For each need that no discount excuses, what will do. A hand needs one of each.
    musts: tuple[frozenset[str], ...]

    def cover(self, hand: Sequence[str]) -> list[list[str]]:
        """For each need, the cards that go to it. As many cards as possible find a need."""
        deck, spare = self.deck, list(hand)
        covered: list[list[str]] = []
        wants: list[tuple[str, list[str]]] = []
        for need in self.needs:
            if need in spare:
                spare.remove(need)
                covered.append([need])
            else:
                covered.append([])
                wants.append((need, covered[-1]))
        if not wants:
            return covered
        friends: list[str] = []
        wilds: list[str] = []
        items: list[str] = []
        every_friend, every_wild = deck.friends, deck.wilds
        for card in spare:
            if card in every_friend:
                friends.append(card)
            else:
                (wilds if card in every_wild else items).append(card)
        for need, cards in wants:
            if need == ANY_FRIEND and friends:
                cards.append(friends.pop(0))
            elif wilds and need in deck.items:
                cards.append(wilds.pop(0))
        if not self.loose_pairs and PAIR in self.needs:
            for need, cards in wants:
                if need == PAIR:
                    cards += _take_pair(items, wilds)
        items += wilds
        for need, cards in wants:
            # Without its match, any Item is still the first half of a pair.
            if not cards and need in (ANY_ITEM, PAIR):
                count = 2 if need == PAIR and self.loose_pairs else 1
                cards += items[:count]
                del items[:count]
        return covered

    def suggest(self, hand: Sequence[str]) -> tuple[str, ...] | None:
        """A payment that spares wild cards where it can, or None if the hand cannot pay."""
        if len(hand) < self.cards:
            return None
        for must in self.musts:
            if must.isdisjoint(hand):
                return None
        return _suggestion(self, tuple(hand))

    def refusal(self, hand: Sequence[str], payment: Sequence[str]) -> str | None:
        """Why this payment from this hand will not do, or None if it will."""
        if payment == self.suggest(hand):
            return None
        if len(payment) != self.cards:
            return "pay-more" if len(payment) < self.cards else "pay-less"
        for card in payment:
            if payment.count(card) > hand.count(card):
                return "not-in-hand"
        return None if self.suggest(payment) else "wrong-payment"


# A turn asks three times: whether to offer a Snapshot, which to list, and whether it is paid for.
@lru_cache(maxsize=64)
def _suggestion(cost: Cost, hand: tuple[str, ...]) -> tuple[str, ...] | None:
    useful = [card for cards in cost.cover(hand) for card in cards]
    if len(useful) < cost.cards:
        return None
    useful.sort(key=cost.deck.wilds.__contains__)
    if not cost.friends and not cost.items:
        return (useful[0],)
    friends = [*filter(cost.deck.friends.__contains__, useful)][: cost.friends]
    items = [*filter(cost.deck.items.__contains__, useful)][: cost.items]
    return (*friends, *items) if len(friends) + len(items) == cost.cards else None


def _take_pair(items: list[str], wilds: list[str]) -> list[str]:
    """Removes two matching Items from the lists, with as few wild cards as possible."""
    for item in items:
        if items.count(item) > 1:
            items.remove(item)
            items.remove(item)
            return [item, item]
    if wilds and len(items) + len(wilds) > 1:
        return [(items or wilds).pop(0), wilds.pop(0)]
    return []


def cards_for(need: str) -> int:
    return 2 if need == PAIR else 1


@lru_cache(maxsize=256)
def price_list(deck: Deck, abilities: Abilities) -> dict[str, Cost]:
    """What each Snapshot costs a player with these abilities."""
    costs = {}
    for card in deck.snapshots:
        friends = sum(need == ANY_FRIEND or need in deck.friends for need in card.needs)
        items = sum(map(cards_for, card.needs)) - friends
        friends, items = (
            max(0, friends - abilities.friends_off),
            max(0, items - abilities.items_off),
        )
        cards = friends + items or 1  # no discount takes a cost below one card
        musts = tuple(filter(None, (_must(deck, need, abilities) for need in card.needs)))
        costs[card.id] = Cost(deck, card.needs, friends, items, abilities.loose_pairs, cards, musts)
    return costs


def _must(deck: Deck, need: str, abilities: Abilities) -> frozenset[str]:
    if need == ANY_FRIEND or need in deck.friends:
        return frozenset() if abilities.friends_off else deck.friends & {need} or deck.friends
    if abilities.items_off:
        return frozenset()
    return deck.wilds | {need} if need in deck.items else deck.items


def cost_of(deck: Deck, snapshot: str, owned: Sequence[str]) -> Cost:
    return price_list(deck, abilities_of(deck, owned))[snapshot]


def suggest(
    deck: Deck, snapshot: str, hand: Sequence[str], owned: Sequence[str]
) -> tuple[str, ...] | None:
    return cost_of(deck, snapshot, owned).suggest(hand)


def pays(deck: Deck, snapshot: str, payment: Sequence[str], owned: Sequence[str]) -> bool:
    """Whether exactly these cards pay for the Snapshot."""
    return cost_of(deck, snapshot, owned).refusal(payment, payment) is None


class Need(StrEnum):
    LACKING = "lacking"
    HELD = "held"
    EXCUSED = "excused"


def needs_met(
    deck: Deck, snapshot: str, hand: Sequence[str], owned: Sequence[str]
) -> tuple[Need, ...]:
    """For each printed need, whether the hand has its cards or a discount would do instead."""
    cost, abilities = cost_of(deck, snapshot, owned), abilities_of(deck, owned)
    covered = cost.cover(hand)
    discounts = {True: abilities.friends_off, False: abilities.items_off}
    # No discount takes a cost below one card.
    most_excused = sum(map(cards_for, cost.needs)) - 1
    met = []
    for need, cards in zip(cost.needs, covered, strict=True):
        lacking, is_friend = (
            cards_for(need) - len(cards),
            need == ANY_FRIEND or need in deck.friends,
        )
        excused = 0 < lacking <= min(discounts[is_friend], most_excused)
        discounts[is_friend] -= lacking * excused
        most_excused -= lacking * excused
        met.append(Need.EXCUSED if excused else Need.LACKING if lacking else Need.HELD)
    return tuple(met)
