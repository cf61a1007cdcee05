"""What can happen. A `card` is None, and an `order` empty, for a seat that may not know it.

A card joins a hand, the chain, the discard pile or a player's Snapshots at the end. Of equal
cards in a hand, the first one leaves.
"""

from game.core.rules import ChanceEvent, Event
from game.games.purrfect.rules.cards import EffectKind
from game.games.purrfect.rules.view import Ending


class Shuffle(ChanceEvent, frozen=True):
    """The last card of `order` is the top one."""

    order: tuple[str, ...]

    @property
    def outcome(self) -> object:
        return self.order


class DeckShuffled(Shuffle, frozen=True):
    pass


class SnapshotsShuffled(Shuffle, frozen=True):
    pass


class DiscardReshuffled(Shuffle, frozen=True):
    """The whole discard pile becomes the deck."""


class FirstPlayerPicked(ChanceEvent, frozen=True):
    seat: int

    @property
    def outcome(self) -> object:
        return self.seat


class CardDealt(Event, frozen=True):
    """Deck to space."""

    space: int
    card: str


class SnapshotDealt(Event, frozen=True):
    """Snapshot deck to row."""

    slot: int
    card: str


class RoundBegan(Event, frozen=True):
    """The figure goes to its new holder."""

    round: int
    holder: int


class FigurePlaced(Event, frozen=True):
    """The holder's turn begins with this."""

    seat: int
    paw: int


class TurnPassed(Event, frozen=True):
    """The turn of `seat` begins."""

    seat: int


class CardTaken(Event, frozen=True):
    """Space to hand."""

    seat: int
    space: int
    card: str


class CardDrawn(Event, frozen=True):
    """Deck to hand."""

    seat: int
    card: str | None


class ActionTaken(Event, frozen=True):
    """Space to the chain of running Actions."""

    seat: int
    space: int
    card: str


class ActionDrawn(Event, frozen=True):
    """Deck to the chain of running Actions."""

    seat: int
    card: str


class ActionDiscarded(Event, frozen=True):
    """The chain's last card to the discard pile."""

    card: str


class EffectBegan(Event, frozen=True):
    """`card` is an Action or a Snapshot. The draw after a nap is an effect of its own."""

    seat: int
    card: str
    kind: EffectKind
    amount: int


class EffectEnded(Event, frozen=True):
    pass


class CardNapped(Event, frozen=True):
    """Space to discard pile."""

    seat: int
    space: int
    card: str


class PlayerAsked(Event, frozen=True):
    seat: int
    lender: int


class CardLent(Event, frozen=True):
    """The lender's hand to the hand of `seat`."""

    seat: int
    lender: int
    card: str | None


class CardSalvaged(Event, frozen=True):
    """From `index` in the discard pile to hand."""

    seat: int
    index: int
    card: str


class SnapshotOffered(Event, frozen=True):
    """The seat may now take a Snapshot."""

    seat: int


class CardPaid(Event, frozen=True):
    """Hand to discard pile."""

    seat: int
    card: str


class SnapshotTaken(Event, frozen=True):
    """Row to the seat's Snapshots."""

    seat: int
    slot: int
    card: str


class SnapshotPassed(Event, frozen=True):
    """Half of a swap: from `index` among the giver's Snapshots to the receiver's."""

    giver: int
    index: int
    receiver: int
    card: str


class Declined(Event, frozen=True):
    seat: int


class GameEnded(Event, frozen=True):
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
