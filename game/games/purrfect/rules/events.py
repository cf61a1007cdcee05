"""What can happen. A `card` is None, and an `order` empty, for a seat that may not know it.

A card joins a hand, the chain, the discard pile or a player's Snapshots at the end. Of equal
cards in a hand, the first one leaves.
"""

from typing import Self

from msgspec.structs import replace

from game.core.events import Event, Privy, Public, SeatPicked, Shuffle
from game.games.purrfect.rules.cards import EffectKind
from game.games.purrfect.rules.view import Ending


class DeckShuffled(Shuffle[str], frozen=True):
    """The last card of an `order` is the top one."""


class SnapshotsShuffled(Shuffle[str], frozen=True):
    pass


class DiscardReshuffled(Shuffle[str], frozen=True):
    """The whole discard pile becomes the deck."""


class FirstPlayerPicked(SeatPicked, frozen=True):
    pass


class CardDealt(Public, frozen=True):
    """Deck to space."""

    space: int
    card: str


class SnapshotDealt(Public, frozen=True):
    """Snapshot deck to row."""

    slot: int
    card: str


class RoundBegan(Public, frozen=True):
    """The figure goes to its new holder."""

    round: int
    holder: int


class FigurePlaced(Public, frozen=True):
    """The holder's turn begins with this."""

    seat: int
    paw: int


class TurnPassed(Public, frozen=True):
    """The turn of `seat` begins."""

    seat: int


class CardTaken(Public, frozen=True):
    """Space to hand."""

    seat: int
    space: int
    card: str


class CardDrawn(Event, frozen=True):
    """Deck to hand."""

    seat: int
    card: str | None

    def as_seen(self, privy: Privy) -> Self:
        return self if self.seat in privy else replace(self, card=None)


class ActionTaken(Public, frozen=True):
    """Space to the chain of running Actions."""

    seat: int
    space: int
    card: str


class ActionDrawn(Public, frozen=True):
    """Deck to the chain of running Actions."""

    seat: int
    card: str


class ActionDiscarded(Public, frozen=True):
    """The chain's last card to the discard pile."""

    card: str


class EffectBegan(Public, frozen=True):
    """`card` is an Action or a Snapshot. The draw after a nap is an effect of its own."""

    seat: int
    card: str
    kind: EffectKind
    amount: int


class EffectEnded(Public, frozen=True):
    pass


class CardNapped(Public, frozen=True):
    """Space to discard pile."""

    seat: int
    space: int
    card: str


class PlayerAsked(Public, frozen=True):
    seat: int
    lender: int


class CardLent(Event, frozen=True):
    """The lender's hand to the hand of `seat`."""

    seat: int
    lender: int
    card: str | None

    def as_seen(self, privy: Privy) -> Self:
        return self if self.seat in privy or self.lender in privy else replace(self, card=None)


class CardSalvaged(Public, frozen=True):
    """From `index` in the discard pile to hand."""

    seat: int
    index: int
    card: str


class SnapshotOffered(Public, frozen=True):
    """The seat may now take a Snapshot."""

    seat: int


class CardPaid(Public, frozen=True):
    """Hand to discard pile."""

    seat: int
    card: str


class SnapshotTaken(Public, frozen=True):
    """Row to the seat's Snapshots."""

    seat: int
    slot: int
    card: str


class SnapshotPassed(Public, frozen=True):
    """Half of a swap: from `index` among the giver's Snapshots to the receiver's."""

    giver: int
    index: int
    receiver: int
    card: str


class Declined(Public, frozen=True):
    seat: int


class GameEnded(Public, frozen=True):
    winners: tuple[int, ...]
    ending: Ending


AnyEvent = (
    DeckShuffled
    | SnapshotsShuffled
    | DiscardReshuffled
    | FirstPlayerPicked
    | CardDealt
    | SnapshotDealt
    | RoundBegan
    | FigurePlaced
    | TurnPassed
    | CardTaken
    | CardDrawn
    | ActionTaken
    | ActionDrawn
    | ActionDiscarded
    | EffectBegan
    | EffectEnded
    | CardNapped
    | PlayerAsked
    | CardLent
    | CardSalvaged
    | SnapshotOffered
    | CardPaid
    | SnapshotTaken
    | SnapshotPassed
    | Declined
    | GameEnded
)
