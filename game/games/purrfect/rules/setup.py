"""What is agreed before the first card is dealt."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.core.errors import BadSetup
from game.games.purrfect.rules.cards import UNKIND, Deck, Essential, Snapshot

SEATS = range(2, 6)
ROW_SLOTS = 4
STARS_TO_WIN = 10
MAX_TARGET = 100


class Hands(StrEnum):
    OPEN = "open"
    SECRET = "secret"


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`target`, `head_start` (stars for each seat) and `kind` are house rules."""

    hands: Hands = Hands.OPEN
    first: int | Literal["random"] = 0
    target: int = STARS_TO_WIN
    head_start: tuple[int, ...] = ()
    kind: bool = False


class Setup(Options, frozen=True, kw_only=True):
    """`links[paw]` holds the spaces that a paw print touches."""

    seats: int
    deck: Deck
    links: tuple[tuple[int, ...], ...]

    def check(self) -> None:
        if self.seats not in SEATS:
            raise BadSetup(f"this game has {SEATS[0]} to {SEATS[-1]} seats, not {self.seats}")
        if self.first != "random" and self.first not in range(self.seats):
            raise BadSetup(f"first must be 'random' or a seat from 0 to {self.seats - 1}")
        if not 1 <= self.target <= MAX_TARGET:
            raise BadSetup(f"target must be from 1 to {MAX_TARGET} stars")
        if len(self.head_start) not in (0, self.seats):
            raise BadSetup("head_start needs one number for each seat")
        if not all(0 <= stars < self.target for stars in self.head_start):
            raise BadSetup(f"a head start is from 0 to {self.target - 1} stars")
        if self.deck.fault:
            raise BadSetup(": ".join(self.deck.fault))

    def head_start_of(self, seat: int) -> int:
        return self.head_start[seat] if self.head_start else 0

    def essentials(self) -> list[str]:
        """Every Essentials card in play, copies included."""
        return self._in_play(self.deck.essentials)

    def snapshots(self) -> list[str]:
        return self._in_play(self.deck.snapshots)

    def _in_play(self, kinds: tuple[Essential, ...] | tuple[Snapshot, ...]) -> list[str]:
        cards: list[str] = []
        for card in kinds:
            if not (self.kind and card.effect and card.effect.kind in UNKIND):
                cards += [card.id] * card.count
        return cards

    def space_count(self) -> int:
        return max(map(max, self.links)) + 1

    def long_reach(self, paw: int) -> tuple[int, ...]:
        """The spaces of a paw print and of its neighbours: those that share the most with it."""
        near = set(self.links[paw])
        others = self.links[:paw] + self.links[paw + 1 :]
        most = max((len(near.intersection(spaces)) for spaces in others), default=0)
        beside = [spaces for spaces in others if 0 < len(near.intersection(spaces)) == most]
        return tuple(sorted(near.union(*beside)))
