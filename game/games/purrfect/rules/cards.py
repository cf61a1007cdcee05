"""What is printed on the cards. In play, a card is just its id."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

ANY_FRIEND = "any-friend"
ANY_ITEM = "any-item"
PAIR = "pair"
GENERAL_NEEDS = (ANY_FRIEND, ANY_ITEM, PAIR)

# Limits for a player's own deck, far above the box's 75 and 37 cards.
MAX_KINDS = 200
MAX_CARDS = 1000
MAX_NEEDS = 8
MAX_STARS = 20
MAX_AMOUNT = 12
MAX_NAME_LENGTH = 100

_Count = Annotated[int, Meta(ge=1, le=MAX_CARDS)]
Source = Literal["rulebook", "ours"]


class Kind(StrEnum):
    FRIEND = "friend"
    ITEM = "item"
    ACTION = "action"


class EffectKind(StrEnum):
    NAP = "nap"
    BORROW = "borrow"
    DRAW = "draw"
    TAKE_ANY = "take-any"
    SWAP = "swap"
    SALVAGE_ITEM = "salvage-item"
    SALVAGE_FRIEND = "salvage-friend"
    DISCOUNT_ITEM = "discount-item"
    DISCOUNT_FRIEND = "discount-friend"
    REACH = "reach"
    COLLECTOR = "collector"
    LOOSE_PAIR = "loose-pair"
    SERIES = "series"


LASTING = frozenset(
    {
        EffectKind.DISCOUNT_ITEM,
        EffectKind.DISCOUNT_FRIEND,
        EffectKind.REACH,
        EffectKind.COLLECTOR,
        EffectKind.LOOSE_PAIR,
        EffectKind.SERIES,
    }
)
IMMEDIATE = frozenset(EffectKind) - LASTING
# An Action leaves nothing behind to last, and is no Snapshot to swap.
ACTION_EFFECTS = IMMEDIATE - {EffectKind.SWAP}
# What the house rule for a kind game leaves out.
UNKIND = frozenset({EffectKind.BORROW, EffectKind.SWAP})


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """`amount` counts cards; for a collector it is the Snapshots that earn a star."""

    kind: EffectKind
    amount: Annotated[int, Meta(ge=1, le=MAX_AMOUNT)] = 1


class Essential(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    kind: Kind
    count: _Count = 1
    wild: bool = False
    effect: Effect | None = None
    name: str = ""
    source: Source = "ours"
    picture: str = ""


class Snapshot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    count: _Count = 1
    stars: Annotated[int, Meta(ge=0, le=MAX_STARS)] = 1
    needs: tuple[str, ...] = ()
    effect: Effect | None = None
    name: str = ""
    source: Source = "ours"
    picture: str = ""


class Deck(Struct, frozen=True, forbid_unknown_fields=True, dict=True, cache_hash=True):
    essentials: tuple[Essential, ...]
    snapshots: tuple[Snapshot, ...]

    def essential(self, card: str) -> Essential:
        return self.essentials_by_id[card]

    def snapshot(self, card: str) -> Snapshot:
        return self.snapshots_by_id[card]

    @cached_property
    def essentials_by_id(self) -> dict[str, Essential]:
        return {card.id: card for card in self.essentials}

    @cached_property
    def snapshots_by_id(self) -> dict[str, Snapshot]:
        return {card.id: card for card in self.snapshots}

    @cached_property
    def friends(self) -> frozenset[str]:
        return frozenset(card.id for card in self.essentials if card.kind is Kind.FRIEND)

    @cached_property
    def items(self) -> frozenset[str]:
        """Wild cards included."""
        return frozenset(card.id for card in self.essentials if card.kind is Kind.ITEM)

    @cached_property
    def wilds(self) -> frozenset[str]:
        return frozenset(card.id for card in self.essentials if card.wild)

    @cached_property
    def actions(self) -> dict[str, Effect]:
        return {card.id: card.effect for card in self.essentials if card.effect}

    @cached_property
    def fault(self) -> tuple[str, str] | None:
        """The place and cause of the first thing that makes the deck unplayable, if any."""
        for label, cards in (("essential", self.essentials), ("snapshot", self.snapshots)):
            if not 1 <= len(cards) <= MAX_KINDS:
                return f"[[{label}]]", f"a deck has from 1 to {MAX_KINDS} of these tables"
            seen: set[str] = set()
            for card in cards:
                cause = "this id is used twice" if card.id in seen else self._card_fault(card)
                if cause:
                    return f"{label} {card.id[:MAX_NAME_LENGTH]!r}", cause
                seen.add(card.id)
            if sum(card.count for card in cards) > MAX_CARDS:
                return f"[[{label}]]", f"the counts add up to more than {MAX_CARDS} cards"
        return None

    def _card_fault(self, card: Essential | Snapshot) -> str | None:
        if not 1 <= len(card.id) <= MAX_NAME_LENGTH or len(card.name) > MAX_NAME_LENGTH:
            return f"an id or a name has from 1 to {MAX_NAME_LENGTH} characters"
        if isinstance(card, Snapshot):
            return self._snapshot_fault(card)
        if card.id in GENERAL_NEEDS:
            return "this word is a need, and cannot be a card's id"
        if card.wild and card.kind is not Kind.ITEM:
            return "only an Item can be wild"
        if (card.kind is Kind.ACTION) != (card.effect is not None):
            return "every Action has an effect, and no Friend or Item has one"
        if card.effect and card.effect.kind not in ACTION_EFFECTS:
            return f"only a Snapshot can have the effect {card.effect.kind.value!r}"
        return None

    def _snapshot_fault(self, card: Snapshot) -> str | None:
        if not 1 <= len(card.needs) <= MAX_NEEDS:
            return f"a Snapshot has from 1 to {MAX_NEEDS} needs"
        for need in card.needs:
            if need not in GENERAL_NEEDS and need not in self.friends and need not in self.items:
                return f"the need {need[:MAX_NAME_LENGTH]!r} is no Friend or Item of this deck"
        return None
