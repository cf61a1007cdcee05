"""What a player's Snapshots are worth, and what they do for the rest of the game."""

from collections.abc import Sequence

from msgspec import Struct

from game.games.purrfect.rules.cards import Deck, EffectKind


class Abilities(Struct, frozen=True, gc=False):
    items_off: int = 0
    friends_off: int = 0
    loose_pairs: bool = False
    long_reach: bool = False


def abilities_of(deck: Deck, owned: Sequence[str]) -> Abilities:
    amounts: dict[EffectKind, int] = {}
    for card in owned:
        if effect := deck.snapshots_by_id[card].effect:
            amounts[effect.kind] = amounts.get(effect.kind, 0) + effect.amount
    return Abilities(
        items_off=amounts.get(EffectKind.DISCOUNT_ITEM, 0),
        friends_off=amounts.get(EffectKind.DISCOUNT_FRIEND, 0),
        loose_pairs=EffectKind.LOOSE_PAIR in amounts,
        long_reach=EffectKind.REACH in amounts,
    )


def worth(deck: Deck, card: str, owned: Sequence[str]) -> int:
    """The stars of one Snapshot to a player who holds `owned`, that card among them."""
    snapshot = deck.snapshots_by_id[card]
    effect = snapshot.effect
    if effect and effect.kind is EffectKind.SERIES:
        return snapshot.stars * owned.count(card)
    if effect and effect.kind is EffectKind.COLLECTOR:
        return snapshot.stars + len(owned) // effect.amount
    return snapshot.stars


def stars_of(deck: Deck, owned: Sequence[str]) -> int:
    return sum([worth(deck, card, owned) for card in owned])
