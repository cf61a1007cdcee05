"""What the deciding seat can do. Spaces, paw prints, slots and seats count from 0."""

from game.core.events import Command


class PlaceFigure(Command, frozen=True):
    paw: int


class TakeCard(Command, frozen=True):
    """Takes a face-up card: one next to the figure, or any if an effect says so."""

    space: int


class DrawCard(Command, frozen=True):
    """Takes the top card of the deck."""


class NapCard(Command, frozen=True):
    space: int


class AskPlayer(Command, frozen=True):
    """Names the player who must lend a card."""

    seat: int


class Lend(Command, frozen=True):
    card: str


class TakeSnapshot(Command, frozen=True):
    """`payment` lists cards from the hand, in any order."""

    slot: int
    payment: tuple[str, ...]


class SwapSnapshot(Command, frozen=True):
    """Swaps the Snapshot just taken for the one at `index` among that seat's."""

    seat: int
    index: int


class Salvage(Command, frozen=True):
    """Takes a card back from the discard pile."""

    card: str


class Decline(Command, frozen=True):
    """Takes no Snapshot, or stops an optional effect. A nap's draw still follows."""


AnyCommand = (
    PlaceFigure
    | TakeCard
    | DrawCard
    | NapCard
    | AskPlayer
    | Lend
    | TakeSnapshot
    | SwapSnapshot
    | Salvage
    | Decline
)
